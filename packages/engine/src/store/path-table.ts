import { NONE } from './ids';

/** The cheapest path so far to every key in a range: its cost, and the key before the last. */
export class PathTable {
  /** How many keys have a path. */
  size = 0;
  private readonly costs: Float64Array;
  /** Each plus two, so that a start has 1 and a key with no path 0. Untouched memory is free. */
  private readonly parents: Int32Array;

  constructor(keyRange: number) {
    this.costs = new Float64Array(keyRange);
    this.parents = new Int32Array(keyRange);
  }

  /** The cost of `key`, which must have a path. */
  get(key: number): number {
    return this.costs[key];
  }

  /** Keeps the path and returns true if it is the cheapest to `key` so far. */
  improve(key: number, cost: number, parent: number): boolean {
    if (this.parents[key] === 0) this.size++;
    else if (this.costs[key] <= cost) return false;
    this.costs[key] = cost;
    this.parents[key] = parent + 2;
    return true;
  }

  /** The keys from a start to `key`. */
  pathTo(key: number): number[] {
    const keys = [];
    for (let at = key; at !== NONE; at = this.parents[at] - 2) keys.push(at);
    return keys.reverse();
  }
}
