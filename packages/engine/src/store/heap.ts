import type { Frontier } from './frontier';
import { grown } from './grown';

/**
 * A binary heap of paths, least estimate first. Among equals the dearest path comes first, since it
 * has the least left to go.
 */
export class Heap implements Frontier {
  size = 0;
  private ids = new Int32Array(8);
  private estimates = new Float64Array(8);
  private costs = new Float64Array(8);

  /** The path that `pop` would give. */
  peek(): number {
    return this.ids[0];
  }

  leastEstimate(): number {
    return this.size > 0 ? this.estimates[0] : Infinity;
  }

  push(id: number, estimate: number, cost: number): void {
    if (this.size === this.ids.length) {
      this.ids = grown(this.ids);
      this.estimates = grown(this.estimates);
      this.costs = grown(this.costs);
    }
    this.rise(this.size++, id, estimate, cost);
  }

  /** Sinks the hole at the top to a leaf, then lets the last entry rise from there. */
  pop(): number {
    const { ids, estimates, costs } = this;
    const top = ids[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.precedes(estimates[child + 1], costs[child + 1], child)) child++;
      this.put(hole, ids[child], estimates[child], costs[child]);
      hole = child;
    }
    this.rise(hole, ids[last], estimates[last], costs[last]);
    return top;
  }

  private rise(from: number, id: number, estimate: number, cost: number): void {
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!this.precedes(estimate, cost, parent)) break;
      this.put(hole, this.ids[parent], this.estimates[parent], this.costs[parent]);
      hole = parent;
    }
    this.put(hole, id, estimate, cost);
  }

  private precedes(estimate: number, cost: number, index: number): boolean {
    const other = this.estimates[index];
    return estimate < other || (estimate === other && cost > this.costs[index]);
  }

  private put(index: number, id: number, estimate: number, cost: number): void {
    this.ids[index] = id;
    this.estimates[index] = estimate;
    this.costs[index] = cost;
  }
}
