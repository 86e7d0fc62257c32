/**
 * Finds a tree in a forest that fits the hand, or proves that there is none. A large forest is first
 * cut down by prices that are tuned on it. What is left is searched by labels.
 */
import { haltOn } from '@puzzles/engine/solver';
import type { Tree } from '../chart/tree';
import type { Instance, Meter } from '../instance';
import { THRESHOLDS } from '../thresholds';
import { applyCaps, type Capped } from './caps';
import { cheapestUsage, type Forest } from './forest';
import { Labels } from './labels';
import type { Prices } from './prices';
import { tuneSurcharges, type Point } from './tune-prices';
import { usableEdges } from './usable-edges';
import { allowanceOf, overspentBy, type Amounts } from './usage';

/** The labels that a node keeps on each try. A narrow try is quick, and usually finds a tree. */
const WIDTHS = [8, 64, 512, Infinity];
/** Tuning on a forest ends when the bound cannot rise by this share of a move. */
const TOLERANCE = 0.02;

/** A tree that fits, and the labels that it came from. */
interface Found {
  tree: Tree;
  labels: Labels;
}

export class Fitter {
  /** The colours that are counted one by one. Ignoring the others only lets more trees through. */
  private readonly scarce = new Set<number>();

  /** @param surcharge Where tuning starts, in moves. */
  constructor(
    private readonly instance: Instance,
    private readonly meter: Meter,
    private readonly largeForest = THRESHOLDS.largeForest,
    readonly surcharge: Amounts = allowanceOf(instance).map(() => 0),
  ) {}

  startingAt(surcharge: Amounts): Fitter {
    return new Fitter(this.instance, this.meter, this.largeForest, surcharge);
  }

  /** Whether the hand has the balls for `tree`, in `moves`. The colours that it overspends become scarce. */
  fits(tree: Tree, moves: number): boolean {
    const overspent = overspentBy(tree, this.instance.supply);
    for (const color of overspent) this.scarce.add(color);
    return overspent.length === 0 && tree.moves <= moves;
  }

  /** A tree that fits the hand in at most `moves`, if the forest has one. */
  find(forest: Forest, moves: number): Tree | undefined {
    return this.search(forest, moves, WIDTHS)?.tree;
  }

  /** The same from one narrow try, which may miss it. */
  guess(forest: Forest, moves: number): Tree | undefined {
    return this.search(forest, moves, WIDTHS.slice(0, 1))?.tree;
  }

  /** A lower bound on the moves of a tree that fits. It is `moves + 1` if none has `moves` or fewer. */
  fewestMoves(forest: Forest, moves: number): number {
    return this.search(forest, moves, [Infinity])?.labels.fewestMoves() ?? moves + 1;
  }

  /** The `id`s of edges that include those of every tree which fits in at most `moves`. There may be no cycle. */
  usableEdges(forest: Forest, moves: number): Int32Array {
    const found = this.search(forest, moves, [Infinity]);
    return found ? usableEdges(found.labels, this.meter) : new Int32Array(0);
  }

  /** Tries each width in turn, and starts again whenever another colour turns out to be scarce. */
  private search(whole: Forest, moves: number, widths: readonly number[]): Found | undefined {
    let isLarge = whole.node.length >= this.largeForest;
    let capped = this.cutDown(whole, moves, isLarge);
    for (let tries = 0; capped && tries < widths.length;) {
      const labels = new Labels(capped, isLarge ? widths[tries] : Infinity, this.meter);
      const trees = labels.trees();
      const tree = trees.find((each) => this.fits(each, moves));
      if (tree) return { tree, labels };
      if (trees.length > 0) {
        isLarge = capped.forest.node.length >= this.largeForest;
        capped = this.cutDown(capped.forest, moves, isLarge);
      } else if (labels.isComplete) break;
      else tries++;
    }
    return undefined;
  }

  /** The part of the forest that keeps to each cap on its own, or undefined if nothing does. */
  private cutDown(forest: Forest, moves: number, isLarge: boolean): Capped | undefined {
    const { instance, meter } = this;
    const tuned = isLarge ? this.tune(forest, moves) : undefined;
    if (isLarge && !tuned) return undefined;
    tuned?.surcharge.forEach((extra, resource) => {
      if (extra > 0) this.scarce.add(resource % instance.supply.length);
    });
    const capped = applyCaps(forest, { instance, moves, scarce: [...this.scarce], tuned }, meter);
    return capped.forest.node.length > 0 ? capped : undefined;
  }

  private tune(forest: Forest, moves: number): Point | undefined {
    const cheapest = (prices: Prices, limit: number): Amounts | undefined => {
      haltOn(this.meter.spend(1 + (forest.node.length >> 6)));
      return cheapestUsage(forest, prices, limit);
    };
    const allowance = allowanceOf(this.instance);
    return tuneSurcharges({
      allowance,
      cheapest,
      start: this.surcharge,
      moves,
      tolerance: TOLERANCE,
    });
  }
}
