/** The byte that stands for a key with no cost. */
const NO_COST = 255;

/**
 * A cost for every key in a range, `Infinity` at first. It takes a byte a key while all costs are
 * small whole numbers, and eight from the first that is not.
 */
export class CostTable {
  private costs: Uint8Array | Float64Array;
  private noCost = NO_COST;

  constructor(keyRange: number) {
    this.costs = new Uint8Array(keyRange).fill(NO_COST);
  }

  get(key: number): number {
    const cost = this.costs[key];
    return cost === this.noCost ? Infinity : cost;
  }

  /** Whether `cost` is below what `key` has. */
  isLower(key: number, cost: number): boolean {
    const old = this.costs[key];
    return cost < old || old === this.noCost;
  }

  set(key: number, cost: number): void {
    if (this.noCost === NO_COST && !(Number.isInteger(cost) && cost < NO_COST)) this.widen();
    this.costs[key] = cost;
  }

  private widen(): void {
    this.noCost = -1;
    this.costs = new Float64Array(this.costs).map((cost) => (cost === NO_COST ? -1 : cost));
  }
}
