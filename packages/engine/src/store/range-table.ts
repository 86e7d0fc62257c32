import { InputError } from '../errors';
import { quote } from '../solver/wording';
import type { Identity, KeyIds, NodeIds } from './ids';

const isLargeIndex = (key: number): boolean => key > 0 && Number.isInteger(key);

export const isInRange = (key: Identity, keyRange: number): key is number =>
  typeof key === 'number' && (key >>> 0 === key || isLargeIndex(key)) && key < keyRange;

/** `key`, which a problem has declared to be a whole number below `keyRange`. */
export function inRange(key: Identity, keyRange: number): number {
  if (isInRange(key, keyRange)) return key;
  throw outOfRange(key, keyRange);
}

function outOfRange(key: unknown, keyRange: number): InputError {
  return new InputError(
    `a state has the key ${quote(key)}, but keyRange promises whole numbers from 0 to ${keyRange - 1}`,
    'keyRange',
  );
}

/** Ids for keys in a declared range: one array, with a place for every key. */
export class RangeTable implements KeyIds, NodeIds {
  size = 0;
  /** By key: its id plus one, or 0. */
  private readonly ids: Int32Array;

  constructor(private readonly keyRange: number) {
    this.ids = new Int32Array(keyRange);
  }

  find(key: Identity): number {
    return this.ids[inRange(key, this.keyRange)] - 1;
  }

  intern(key: Identity): number {
    const index = inRange(key, this.keyRange);
    if (this.ids[index] === 0) this.ids[index] = ++this.size;
    return this.ids[index] - 1;
  }

  hasKey(id: number, key: Identity): boolean {
    return this.find(key) === id;
  }
}
