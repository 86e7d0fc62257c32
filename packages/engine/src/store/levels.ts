import { Heap } from './heap';

/** How many levels can be found without a look in the map. A power of two. */
const RECENT = 64;

/** A queue of states by cost. A *level* is the waiting states that have the same cost. */
export class Levels<S> {
  private readonly byCost = new Map<number, S[]>();
  private readonly costs = new Heap();
  /** By the low bits of a cost: the level that was last used, and its whole cost. */
  private readonly recent = Array.from({ length: RECENT }, (): S[] => []);
  private readonly recentCosts = Array.from({ length: RECENT }, () => -1);

  /** `Infinity` if there is no level. */
  leastCost(): number {
    const cost = this.costs.leastEstimate();
    // A float that is whole goes back to being an integer, so that V8 can compile sums as such.
    return (cost | 0) === cost ? cost | 0 : cost;
  }

  /** The level of `cost`, to add to or take from. It is made if there is none. */
  at(cost: number): S[] {
    const slot = cost & (RECENT - 1);
    return this.recentCosts[slot] === cost ? this.recent[slot] : this.lookUp(cost, slot);
  }

  /** Drops the cheapest level. Its cost must not come up again. */
  dropLeast(): void {
    this.byCost.delete(this.leastCost());
    this.costs.pop();
  }

  private lookUp(cost: number, slot: number): S[] {
    let level = this.byCost.get(cost);
    if (!level) {
      this.byCost.set(cost, (level = []));
      this.costs.push(0, cost, 0);
    }
    this.recentCosts[slot] = cost;
    return (this.recent[slot] = level);
  }
}
