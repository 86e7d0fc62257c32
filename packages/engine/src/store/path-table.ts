import { NONE } from './ids';

/** The cheapest path so far to every key in a range: its cost, and the key before the last. */
export class PathTable {
  /** How many keys have a path. */
  size = 0;
  /**
   * Two cells a key: the parent plus two, which is 0 if there is no path, and the cost. They have 32
   * bits until a cost needs more. Memory that is never written is free.
   */
  private cells: Int32Array | Float64Array;

  constructor(keyRange: number) {
    this.cells = new Int32Array(2 * keyRange);
  }

  /** The cost of `key`, which must have a path. */
  get(key: number): number {
    return this.cells[2 * key + 1];
  }

  /** Keeps the path and returns true if it is the cheapest to `key` so far. */
  improve(key: number, cost: number, parent: number): boolean {
    const { cells } = this;
    if (cells[2 * key] === 0) this.size++;
    else if (cells[2 * key + 1] <= cost) return false;
    cells[2 * key] = parent + 2;
    cells[2 * key + 1] = cost;
    if (cells[2 * key + 1] !== cost) this.widen()[2 * key + 1] = cost;
    return true;
  }

  /** The keys from a start to `key`. */
  pathTo(key: number): number[] {
    const keys = [];
    for (let at = key; at !== NONE; at = this.cells[2 * at] - 2) keys.push(at);
    return keys.reverse();
  }

  private widen(): Float64Array {
    const { cells } = this;
    const wide = new Float64Array(cells.length);
    for (let at = 0; at < cells.length; at++) if (cells[at] !== 0) wide[at] = cells[at];
    return (this.cells = wide);
  }
}
