import type { Frontier } from './frontier';
import { grown } from './grown';
import { Heap } from './heap';

/** Finding the next bucket that is not empty takes a scan, so their number is kept small. */
const MAX_BUCKETS = 2 ** 16;

/**
 * A bucket queue (Dial, 1969): a stack of paths for each small whole estimate, which makes a push
 * and a pop take constant time. Any other estimate goes to a heap.
 */
export class Buckets implements Frontier {
  /** By estimate, the newest path there; by path, the one below it. Both are ids plus one, or 0. */
  private tops = new Int32Array(8);
  private below = new Int32Array(8);
  private inBuckets = 0;
  /** Every bucket before this one is empty. */
  private first = MAX_BUCKETS;
  private readonly others = new Heap();

  push(id: number, estimate: number, cost: number): void {
    const bucket = estimate | 0;
    if (bucket !== estimate || bucket >= MAX_BUCKETS) {
      this.others.push(id, estimate, cost);
      return;
    }
    while (bucket >= this.tops.length) this.tops = grown(this.tops);
    while (id >= this.below.length) this.below = grown(this.below);
    this.below[id] = this.tops[bucket];
    this.tops[bucket] = id + 1;
    if (this.inBuckets++ === 0 || bucket < this.first) this.first = bucket;
  }

  leastEstimate(): number {
    return this.isBucketNext() ? this.first : this.others.leastEstimate();
  }

  pop(): number {
    if (!this.isBucketNext()) return this.others.pop();
    const { tops } = this;
    const id = tops[this.first] - 1;
    tops[this.first] = this.below[id];
    this.inBuckets--;
    return id;
  }

  private isBucketNext(): boolean {
    if (this.inBuckets === 0) return false;
    while (this.tops[this.first] === 0) this.first++;
    return this.others.size === 0 || this.first <= this.others.leastEstimate();
  }
}
