/**
 * Finds the trees of a forest that keep to several caps at once, by label setting. A *label* is
 * one tree for a node, with its total under the prices of each cap. A label is dropped if it breaks a
 * cap, or if another label of its node *dominates* it: takes no more moves, and no more balls of
 * any scarce colour. What is left at each node is its Pareto set.
 */
import { haltOn } from '@puzzles/engine/solver';
import { treeOf, type Tree } from '../chart/tree';
import type { Meter } from '../instance';
import type { Cap, Capped } from './caps';
import { NOTHING, type Forest } from './forest';
import { priceOf } from './prices';

/** The label of `NOTHING`. */
const EMPTY = 0;
/** A label counts as one state for every so many totals, which keeps `maxStates` to its meaning. */
const TOTALS_PER_STATE = 16;
const REPORT_EVERY = 4096;

export class Labels {
  /** False if some node had more labels than the beam holds, so that trees may be missing. */
  isComplete = true;
  /** The labels of each node. */
  readonly sets: (number[] | undefined)[];
  readonly forest: Forest;
  readonly direct: readonly Cap[];
  /** The direct caps and then the others. They are checked from the last, which rules out most. */
  private readonly caps: readonly Cap[];
  /** By label, and then by cap. The slot after the last label holds the candidate for the next. */
  private totals: Int32Array;
  /** By label: its first edge, the labels of that edge's parts, and its excess (see `addUp`). */
  private readonly edge = [0];
  private readonly first = [EMPTY];
  private readonly second = [EMPTY];
  private readonly excess = [-Infinity];
  /** The steps taken since the meter last heard of them. */
  private unreported = 0;

  /** @param beamWidth The most labels that a node keeps. Those of least excess stay. */
  constructor(
    { forest, direct, implied }: Capped,
    private readonly beamWidth: number,
    private readonly meter: Meter,
  ) {
    this.forest = forest;
    this.direct = direct;
    this.caps = [...direct, ...implied.toReversed()];
    this.totals = new Int32Array(64 * this.caps.length);
    this.sets = new Array<number[] | undefined>(forest.nodeCount).fill(undefined);
    this.sets[NOTHING] = [EMPTY];
    const own = forest.choices.map((choice) => this.caps.map((cap) => priceOf(choice, cap.prices)));
    const { choice } = forest;
    for (let count = 0; count < this.edge.length;) {
      count = this.edge.length;
      for (let edge = 0; edge < choice.length; edge++) this.combine(edge, own[choice[edge]]);
      if (!forest.hasCycle || !this.isComplete) break;
    }
  }

  /** The total of a label under one of the direct caps. */
  total(label: number, cap: number): number {
    return this.totals[label * this.caps.length + cap];
  }

  /** The trees of the root, the fewest moves first. */
  trees(): Tree[] {
    const labels = this.sets[this.forest.root] ?? [];
    return labels.map((label) => this.treeOf(label)).sort((a, b) => a.moves - b.moves);
  }

  /** The moves of the first of those. */
  fewestMoves(): number {
    const labels = this.sets[this.forest.root] ?? [];
    return labels.reduce((least, label) => Math.min(least, this.total(label, 0)), Infinity);
  }

  private treeOf(root: number): Tree {
    // Parents come before their parts here, so the reverse order builds from the bottom.
    const labels = [root];
    for (const label of labels) {
      if (this.first[label] !== EMPTY) labels.push(this.first[label]);
      if (this.second[label] !== EMPTY) labels.push(this.second[label]);
    }
    const { choices, choice } = this.forest;
    const trees = new Map<number, Tree>();
    const build = (label: number): Tree =>
      treeOf(
        choices[choice[this.edge[label]]],
        trees.get(this.first[label]),
        trees.get(this.second[label]),
      );
    for (const label of labels.reverse()) trees.set(label, build(label));
    return build(root);
  }

  /** Offers the edge's node every pair of a label for its first part and one for its second. */
  private combine(edge: number, own: readonly number[]): void {
    const { forest, sets } = this;
    const firsts = sets[forest.first[edge]];
    const seconds = sets[forest.second[edge]];
    if (!firsts || !seconds) return;
    const node = forest.node[edge];
    for (let a = 0; a < firsts.length; a++) {
      for (let b = 0; b < seconds.length; b++) {
        const excess = this.addUp(node, own, firsts[a], seconds[b]);
        if (excess > 0 || !this.admits(node, excess)) continue;
        this.edge.push(edge);
        this.first.push(firsts[a]);
        this.second.push(seconds[b]);
        this.keep(node, excess);
      }
      this.unreported += seconds.length * (8 + (sets[node]?.length ?? 0));
      if (this.unreported < REPORT_EVERY) continue;
      haltOn(this.meter.spend(this.unreported >> 7));
      this.unreported = 0;
    }
  }

  /**
   * Writes the candidate's totals, and returns its excess: by how many moves it is over the tightest
   * implied cap. That is 0 or less, or else `Infinity` for a candidate that breaks any cap.
   */
  private addUp(node: number, own: readonly number[], first: number, second: number): number {
    const { caps, totals } = this;
    const size = caps.length;
    const candidate = this.edge.length * size;
    let excess = -Infinity;
    for (let cap = size - 1; cap >= 0; cap--) {
      const total = own[cap] + totals[first * size + cap] + totals[second * size + cap];
      const over = total - caps[cap].limits[node];
      if (over > 0) return Infinity;
      totals[candidate + cap] = total;
      if (cap >= this.direct.length) excess = Math.max(excess, over / caps[cap].prices.base);
    }
    return excess;
  }

  private dominates(label: number, other: number): boolean {
    const { totals, direct } = this;
    const size = this.caps.length;
    for (let cap = 0; cap < direct.length; cap++) {
      if (totals[label * size + cap] > totals[other * size + cap]) return false;
    }
    return true;
  }

  /** Whether the candidate is worth a place among the node's labels, which are in order of excess. */
  private admits(node: number, excess: number): boolean {
    const set = this.sets[node];
    if (!set) return true;
    const isOutsideBeam =
      set.length >= this.beamWidth && excess >= this.excess[set[set.length - 1]];
    if (isOutsideBeam && !this.isComplete) return false;
    for (let index = 0; index < set.length; index++) {
      if (this.dominates(set[index], this.edge.length)) return false;
    }
    return true;
  }

  /** Makes the candidate a label. The set is a new array, since `combine` may be reading the old. */
  private keep(node: number, excess: number): void {
    const label = this.excess.push(excess) - 1;
    const set: number[] = [];
    let isPlaced = false;
    for (const other of this.sets[node] ?? []) {
      if (!isPlaced && this.excess[other] > excess) {
        set.push(label);
        isPlaced = true;
      }
      if (!this.dominates(label, other)) set.push(other);
    }
    if (!isPlaced) set.push(label);
    if (set.length > this.beamWidth) {
      set.pop();
      this.isComplete = false;
    }
    this.sets[node] = set;

    const size = this.caps.length;
    haltOn(this.meter.expand(0, label * Math.ceil(size / TOTALS_PER_STATE)));
    if ((label + 2) * size > this.totals.length) {
      const totals = new Int32Array(2 * this.totals.length);
      totals.set(this.totals);
      this.totals = totals;
    }
  }
}
