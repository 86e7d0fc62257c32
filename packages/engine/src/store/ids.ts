import type { Key } from '../problem';

/** What tells a state from others: its key, or the state itself where it is compared by value. */
export type Identity = Key | object;

export const isValue = (key: unknown): key is object => typeof key === 'object' && key !== null;

/** The id that stands for no node, such as the parent of a start. */
export const NONE = -1;

/** Numbers keys 0, 1, 2... in the order that they arrive, so that facts about them fit in arrays. */
export interface KeyIds {
  readonly size: number;
  /** The id of `key`, or `NONE`. */
  find(key: Identity): number;
  /** The id of `key`; if it is new, the next free one. */
  intern(key: Identity): number;
}

/** Numbers the nodes of a search that keeps them all. */
export interface NodeIds {
  readonly size: number;
  /** The node for an arrival at `key`, two moves after node `previous`. It may be a new one. */
  intern(key: Identity, previous: number): number;
  /** Whether node `id` has that key. */
  hasKey(id: number, key: Identity): boolean;
}
