import type { Key } from '../problem';

/** The cheapest arrival at a state so far, and the pass of the search that last made it. */
export interface Visit {
  readonly cost: number;
  readonly pass: number;
}

/**
 * Where a depth-first search notes the states that it has entered. A `Map` is one, and so is any
 * cache with these members. It may forget, which costs time and never the answer; it must not
 * return a value that was set for another key.
 */
export interface Memo {
  /** What was last set for `key`, unless it is forgotten. */
  get(key: Key): Visit | undefined;
  /** Notes a visit, in place of any earlier one. */
  set(key: Key, visit: Visit): unknown;
  /** How many keys it holds. */
  readonly size: number;
}

/** Makes an empty memo. The search stops if its `size` passes `maxStates`. */
export type MemoFactory = (limits: { maxStates: number }) => Memo;
