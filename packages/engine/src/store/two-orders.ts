import type { Frontier } from './frontier';
import { grown } from './grown';
import { Heap } from './heap';

/** Sorting anew takes a look at every path, so it waits for one pop per this many paths. */
const PATHS_PER_POP = 64;

/**
 * The frontier of an anytime search. It keeps the same paths in two orders, and pops from each in turn:
 *
 * - by *estimate*, as A* does, which raises the lower bound;
 * - by *promise*, which finds solutions. Until there is one, the path with the least heuristic is the
 *   most promising. After that, it is the path whose heuristic is the smallest share of what it may
 *   still spend and beat the best solution.
 *
 * The second order is that of ANA* (van den Berg and others, 2011). It decides no answer: the search
 * ends by the least estimate alone.
 */
export class TwoOrders implements Frontier {
  private readonly byEstimate = new Heap();
  private byPromise = new Heap();
  /** By path. A path that is popped in one order stays in the other, and is skipped there. */
  private isWaiting = new Uint8Array(8);
  private estimates = new Float64Array(8);
  private costs = new Float64Array(8);
  private lengths = new Int32Array(8);
  /** The length of the paths that are now being pushed: one more than that of the last pop. */
  private nextLength = 0;
  private pathCount = 0;
  private popCount = 0;
  /** The cost to beat when `byPromise` was last sorted, and the pop from which it may be again. */
  private toBeat = Infinity;
  private nextSort = 0;

  constructor(private readonly bounds: { readonly bestCost: number }) {}

  push(id: number, estimate: number, cost: number): void {
    while (id >= this.costs.length) {
      this.isWaiting = grown(this.isWaiting);
      this.estimates = grown(this.estimates);
      this.costs = grown(this.costs);
      this.lengths = grown(this.lengths);
    }
    this.pathCount = id + 1;
    this.isWaiting[id] = 1;
    this.estimates[id] = estimate;
    this.costs[id] = cost;
    this.lengths[id] = this.nextLength;
    this.byEstimate.push(id, estimate, cost);
    this.pushByPromise(id);
  }

  leastEstimate(): number {
    return this.skipSpent(this.byEstimate).leastEstimate();
  }

  pop(): number {
    if (this.bounds.bestCost < this.toBeat && this.popCount >= this.nextSort) this.sortByPromise();
    const id = this.skipSpent(this.popCount++ % 2 === 0 ? this.byPromise : this.byEstimate).pop();
    this.isWaiting[id] = 0;
    this.nextLength = this.lengths[id] + 1;
    return id;
  }

  private isOfUse(id: number): boolean {
    return this.isWaiting[id] === 1 && this.estimates[id] < this.bounds.bestCost;
  }

  private skipSpent(order: Heap): Heap {
    while (order.size > 0 && !this.isOfUse(order.peek())) order.pop();
    return order;
  }

  private pushByPromise(id: number): void {
    const cost = this.costs[id];
    const left = this.estimates[id] - cost;
    const promise = this.toBeat === Infinity ? left : left / (this.toBeat - cost);
    // The cheapest of equals goes first. Where the heuristic says nothing, the longest does, and
    // the cheapest of those, so that the search dives for a solution.
    this.byPromise.push(id, promise, left > 0 ? -cost : this.lengths[id] + 1 / (2 + cost));
  }

  private sortByPromise(): void {
    this.toBeat = this.bounds.bestCost;
    this.nextSort = this.popCount + this.pathCount / PATHS_PER_POP;
    this.byPromise = new Heap();
    for (let id = 0; id < this.pathCount; id++) if (this.isOfUse(id)) this.pushByPromise(id);
  }
}
