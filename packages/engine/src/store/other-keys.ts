import type { Key } from '../problem';
import { isValue, type Identity } from './ids';
import { LargeMap } from './large-map';
import { StringMap } from './string-map';
import { ValueMap } from './value-map';

interface IdMap<K> {
  get(key: K): number | undefined;
  getOrAdd(key: K, newId: number): number;
  deleteNewest(): void;
}

/** A map to ids from the keys that are not safe integers. Only the newest key can be deleted. */
export class OtherKeys {
  private strings: StringMap | undefined = undefined;
  /** By their digits, since a `Map` hashes only the lowest 64 bits of a bigint. */
  private bigints: StringMap | undefined = undefined;
  private values: ValueMap | undefined = undefined;
  /** Fractions, and the odd state such as `null`. */
  private rest: LargeMap<Key> | undefined = undefined;

  /** The id of `key`, if it has one. */
  get(key: Identity): number | undefined {
    return this.mapOf(key).get(nameOf(key));
  }

  /** The id of `key`, which gets `newId` if it has none. */
  getOrAdd(key: Identity, newId: number): number {
    return this.mapOf(key).getOrAdd(nameOf(key), newId);
  }

  /** Deletes the newest key, whose id is `id`. */
  deleteNewest(id: number): void {
    for (const map of [this.strings, this.bigints, this.values, this.rest])
      if (map?.newestId() === id) map.deleteNewest();
  }

  private mapOf(key: Identity): IdMap<Identity> {
    if (typeof key === 'string') return (this.strings ??= new StringMap());
    if (isValue(key)) return (this.values ??= new ValueMap());
    if (typeof key === 'bigint') return (this.bigints ??= new StringMap());
    return (this.rest ??= new LargeMap());
  }
}

const nameOf = (key: Identity): Identity => (typeof key === 'bigint' ? key.toString(32) : key);
