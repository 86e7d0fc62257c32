/** The byte that stands for a key with no cost. */
const NO_BYTE = 255;

/**
 * The least cost so far for every key in a range. It takes a byte a key while all costs are small whole
 * numbers, and eight from the first that is not.
 */
export class CostTable {
  costs: Uint8Array | Float64Array;
  /** What `costs` holds for a key with no cost. */
  private none = NO_BYTE;

  constructor(keyRange: number) {
    this.costs = new Uint8Array(keyRange).fill(NO_BYTE);
  }

  /** `Infinity` for a key with no cost. */
  get(key: number): number {
    const cost = this.costs[key];
    return cost === this.none ? Infinity : cost;
  }

  /** Keeps `cost` and returns true if it is the least for `key` so far. */
  improve(key: number, cost: number): boolean {
    const old = this.costs[key];
    if (old <= cost && old !== this.none) return false;
    if (((cost & 255) !== cost || cost === NO_BYTE) && this.none === NO_BYTE) this.widen();
    this.costs[key] = cost;
    return true;
  }

  private widen(): void {
    this.none = Infinity;
    this.costs = new Float64Array(this.costs).map((cost) => (cost === NO_BYTE ? Infinity : cost));
  }
}
