/**
 * The paths that wait to be expanded, by id. A path's *estimate* is its cost so far plus a lower
 * bound on the rest.
 */
export interface Frontier {
  push(id: number, estimate: number, cost: number): void;
  /** No waiting path has a lower estimate. `Infinity` if none waits. */
  leastEstimate(): number;
  /** Takes out the path to expand next. One must be waiting. */
  pop(): number;
}
