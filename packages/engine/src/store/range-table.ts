import { InputError } from '../errors';
import { quote } from '../solver/wording';
import { grown } from './grown';
import { NONE, type Identity, type KeyIds, type NodeIds } from './ids';
import { KeyTable } from './key-table';

const isLargeIndex = (key: number): boolean => key > 0 && Number.isInteger(key);

export const isInRange = (key: Identity, keyRange: number): key is number =>
  typeof key === 'number' && (key >>> 0 === key || isLargeIndex(key)) && key < keyRange;

/** `key`, where only a whole number below `keyRange` will do. */
export function inRange(key: Identity, keyRange: number): number {
  if (isInRange(key, keyRange)) return key;
  throw outOfRange(key, keyRange);
}

export function outOfRange(key: unknown, keyRange: number): InputError {
  return new InputError(
    `a state has the key ${quote(key)}, but keyRange promises whole numbers from 0 to ${keyRange - 1}`,
    'keyRange',
  );
}

/**
 * Ids for keys in a declared range: one array, with a place for every key. A *stray* key, one outside
 * the range, is hashed.
 */
export class RangeTable implements KeyIds, NodeIds {
  size = 0;
  /** By key: its id plus one, or 0. */
  private readonly ids: Int32Array;
  /** Numbers the stray keys, and by that number, their ids. */
  private readonly strays = new KeyTable();
  private strayIds = new Int32Array(8);

  constructor(private readonly keyRange: number) {
    this.ids = new Int32Array(keyRange);
  }

  find(key: Identity): number {
    if (isInRange(key, this.keyRange)) return this.ids[key] - 1;
    const stray = this.strays.find(key);
    return stray === NONE ? NONE : this.strayIds[stray];
  }

  intern(key: Identity): number {
    if (!isInRange(key, this.keyRange)) return this.internStray(key);
    if (this.ids[key] === 0) this.ids[key] = ++this.size;
    return this.ids[key] - 1;
  }

  hasKey(id: number, key: Identity): boolean {
    return this.find(key) === id;
  }

  private internStray(key: Identity): number {
    const count = this.strays.size;
    const stray = this.strays.intern(key);
    if (stray === this.strayIds.length) this.strayIds = grown(this.strayIds);
    if (stray === count) this.strayIds[stray] = this.size++;
    return this.strayIds[stray];
  }
}
