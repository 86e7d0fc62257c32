/**
 * Finds a tree in a forest that fits the hand, or proves that there is none. A large forest is first
 * cut down by prices that are tuned on it. What is left is searched by labels.
 */
import { haltOn } from '@puzzles/engine/solver';
import type { Tree } from '../chart/tree';
import type { Instance, Meter } from '../instance';
import { applyCaps, type Capped } from './caps';
import { cheapestUsage, type Forest } from './forest';
import { Labels } from './labels';
import type { Prices } from './prices';
import { tuneSurcharges } from './tune-prices';
import { usableEdges } from './usable-edges';
import { allowanceOf, overspentBy, type Amounts } from './usage';

/** With fewer edges than this, labels alone are quicker than tuning prices first. */
export const LARGE_FOREST = 300;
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
  /** Where tuning starts, in moves. None at first. */
  surcharge: Amounts;
  /** The latest prices that ruled out a whole forest on their own, and for how many moves. */
  refutation: { moves: number; prices: Prices } | undefined;
  /** The colours that are counted one by one. Ignoring the others only lets more trees through. */
  private readonly scarce = new Set<number>();

  constructor(
    private readonly instance: Instance,
    private readonly meter: Meter,
    private readonly largeForest = LARGE_FOREST,
  ) {
    this.surcharge = allowanceOf(instance).map(() => 0);
  }

  /** Whether the hand has the balls for `tree`. The colours that it overspends become scarce. */
  fits(tree: Tree): boolean {
    const overspent = overspentBy(tree, this.instance.supply);
    for (const color of overspent) this.scarce.add(color);
    return overspent.length === 0;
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

  /** Edges that include those of every tree which fits in at most `moves`. There may be no cycle. */
  usableEdges(forest: Forest, moves: number): Int32Array {
    const found = this.search(forest, moves, [Infinity]);
    return found ? usableEdges(found.labels, this.meter) : new Int32Array(0);
  }

  /** Tries each width in turn, and starts again whenever another colour turns out to be scarce. */
  private search(forest: Forest, moves: number, widths: readonly number[]): Found | undefined {
    const isLarge = forest.edges.length >= this.largeForest;
    const capped = this.cutDown(forest, moves, isLarge);
    if (!capped) return undefined;
    for (const [index, width] of widths.entries()) {
      const labels = new Labels(capped, isLarge ? width : Infinity, this.meter);
      const trees = labels.trees();
      const tree = trees.find((each) => this.fits(each));
      if (tree) return { tree, labels };
      if (trees.length > 0) return this.search(capped.forest, moves, widths.slice(index));
      if (labels.isComplete) break;
    }
    return undefined;
  }

  /** The part of the forest that keeps to each cap on its own, or undefined if nothing does. */
  private cutDown(forest: Forest, moves: number, isLarge: boolean): Capped | undefined {
    const { instance, meter } = this;
    const surcharge = isLarge ? this.tune(forest, moves) : undefined;
    if (isLarge && !surcharge) return undefined;
    surcharge?.forEach((extra, resource) => {
      if (extra > 0) this.scarce.add(resource % instance.supply.length);
    });
    const capped = applyCaps(
      forest,
      { instance, moves, scarce: [...this.scarce], surcharge },
      meter,
    );
    return capped.forest.edges.length > 0 ? capped : undefined;
  }

  private tune(forest: Forest, moves: number): Amounts | undefined {
    const cheapest = (prices: Prices, limit: number): Amounts | undefined => {
      haltOn(this.meter.spend(1 + (forest.edges.length >> 6)));
      const usage = cheapestUsage(forest, prices, limit);
      if (!usage) this.refutation = { moves, prices };
      return usage;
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
