import type { Key } from '../problem';

/**
 * Where a depth-first search notes a number for each state that it has entered. A `Map` is one, and
 * so is any cache with these members. It may forget, which costs time and never the answer; it must
 * not return a value that was set for another key.
 */
export interface Memo {
  get(key: Key): number | undefined;
  set(key: Key, value: number): unknown;
  readonly size: number;
}

/** Makes an empty memo. The search stops if its `size` passes `maxStates`. */
export type MemoFactory = (limits: { maxStates: number }) => Memo;
