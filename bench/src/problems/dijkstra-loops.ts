/** Dijkstra's algorithm by hand, on the rules of crucible.ts. Each returns the least cost alone. */
import { advance, byValue, costOf, headingsOf, isCorner, KEY_RANGE, type Cart } from './crucible';

/** A binary heap of integers by cost, in typed arrays. */
class BinaryHeap {
  size = 0;
  readonly costs = new Int32Array(KEY_RANGE);
  readonly items = new Int32Array(KEY_RANGE);

  push(cost: number, item: number): void {
    const { costs, items } = this;
    let hole = this.size++;
    for (let parent; hole > 0 && costs[(parent = (hole - 1) >> 1)] > cost; hole = parent) {
      costs[hole] = costs[parent];
      items[hole] = items[parent];
    }
    costs[hole] = cost;
    items[hole] = item;
  }

  /** Drops the cheapest, which is at index 0. */
  pop(): void {
    const { costs, items } = this;
    const last = --this.size;
    const cost = costs[last];
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && costs[child + 1] < costs[child]) child++;
      if (costs[child] >= cost) break;
      costs[hole] = costs[child];
      items[hole] = items[child];
      hole = child;
    }
    costs[hole] = cost;
    items[hole] = items[last];
  }
}

const keyOf = ({ x, y, heading, run }: Cart): string => `${x},${y},${heading},${run}`;

export function stringKeyLoop(): number {
  const least = new Map([[keyOf(byValue.start), 0]]);
  const carts = [byValue.start];
  const heap = new BinaryHeap();
  heap.push(0, 0);
  while (heap.size > 0) {
    const cost = heap.costs[0];
    const cart = carts[heap.items[0]];
    heap.pop();
    if (byValue.isGoal(cart)) return cost;
    if (cost > (least.get(keyOf(cart)) ?? Infinity)) continue;
    for (const [next, price] of byValue.successors(cart)) {
      const key = keyOf(next);
      if (cost + price >= (least.get(key) ?? Infinity)) continue;
      least.set(key, cost + price);
      heap.push(cost + price, carts.push(next) - 1);
    }
  }
  return -1;
}

export function typedArrayLoop(): number {
  const least = new Int32Array(KEY_RANGE).fill(2 ** 30);
  const heap = new BinaryHeap();
  least[0] = 0;
  heap.push(0, 0);
  while (heap.size > 0) {
    const cost = heap.costs[0];
    const state = heap.items[0];
    heap.pop();
    if (isCorner(state)) return cost;
    if (cost > least[state]) continue;
    const headings = headingsOf(state);
    for (let index = 0; index < headings.length; index++) {
      const next = advance(state, headings[index]);
      const nextCost = cost + costOf(state, headings[index]);
      if (nextCost >= least[next]) continue;
      least[next] = nextCost;
      heap.push(nextCost, next);
    }
  }
  return -1;
}
