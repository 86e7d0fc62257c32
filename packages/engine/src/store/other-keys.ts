import type { Key } from '../problem';
import { isValue, type Identity } from './ids';
import { LargeMap } from './large-map';
import { ValueMap } from './value-map';

/** A map to ids from the keys that are not safe integers. Only the newest key can be deleted. */
export class OtherKeys {
  private readonly primitives = new LargeMap<Key>();
  /** By their digits: V8 hashes only the lowest 64 bits of a bigint. */
  private readonly bigints = new LargeMap<Key>();
  private values: ValueMap | undefined = undefined;
  /** The keys in order of arrival. A value is held as bytes alone, and leaves a gap here. */
  private readonly arrivals: (Key | undefined)[] = [];

  /** The id of `key`, if it has one. */
  get(key: Identity): number | undefined {
    return isValue(key) ? this.values?.get(key) : this.mapOf(key).get(nameOf(key));
  }

  /** The id of `key`, which gets `newId` if it has none. */
  getOrAdd(key: Identity, newId: number): number {
    const id = isValue(key)
      ? (this.values ??= new ValueMap()).getOrAdd(key, newId)
      : this.mapOf(key).getOrAdd(nameOf(key), newId);
    if (id === newId) this.arrivals.push(isValue(key) ? undefined : key);
    return id;
  }

  deleteNewest(): void {
    const key = this.arrivals.pop();
    if (key === undefined) this.values?.deleteNewest();
    else this.mapOf(key).deleteNewest(nameOf(key));
  }

  private mapOf(key: Key): LargeMap<Key> {
    return typeof key === 'bigint' ? this.bigints : this.primitives;
  }
}

const nameOf = (key: Key): Key => (typeof key === 'bigint' ? key.toString(32) : key);
