import type { Key } from '../problem';
import { grown } from './grown';
import { LargeMap } from './large-map';

/** Mixes both halves of a safe integer, best in the top bits. */
function hash(key: number): number {
  const low = key | 0;
  const folded = low === key ? low : low ^ Math.imul((key / 2 ** 32) | 0, 0x85ebca6b);
  return Math.imul(folded ^ (folded >>> 15), 0x9e3779b1);
}

/** Small tables grow fourfold, to rehash less often. */
const SMALL_BITS = 16;
const MAX_LOAD = 0.7;

const isInteger = (key: Key): key is number =>
  typeof key === 'number' && ((key | 0) === key || Number.isSafeInteger(key));

/**
 * Numbers keys 0, 1, 2... in the order that they arrive, so that facts about them fit in flat
 * arrays. Safe integers live in an open-addressed table outside the JavaScript heap.
 */
export class KeyTable {
  size = 0;
  /** By id: the key if it is an integer, else NaN. */
  private integers = new Float64Array(8);
  /**
   * Linear probing over 2^bits slots. A slot holds an id plus one (0 if it is free) below what fits
   * of the key's hash, which settles most mismatches without a look at the key.
   */
  private slots = new Int32Array(16);
  private bits = 4;
  /** The size at which the slots must grow. */
  private limit = 11;
  private readonly others: Key[] = [];
  private readonly otherIds = new LargeMap<Key>();
  /** By their digits: V8 hashes only the lowest 64 bits of a bigint. */
  private readonly bigintIds = new LargeMap<string>();

  /** The id of `key`, or -1. */
  find(key: Key): number {
    if (isInteger(key)) return this.idAt(this.slotOf(key));
    return typeof key === 'bigint' ? this.bigintIds.get(key.toString(32)) : this.otherIds.get(key);
  }

  /** The id of `key`; if it is new, the next free one. */
  intern(key: Key): number {
    if (!isInteger(key)) return this.internOther(key);
    if (this.size >= this.limit) this.rehash();
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return this.idAt(slot);
    const id = this.size++;
    if (id === this.integers.length) this.integers = grown(this.integers);
    this.integers[id] = key;
    this.slots[slot] = (hash(key) << this.bits) | (id + 1);
    return id;
  }

  /** Gives `key` a new id even if it has one, for `keyAt` alone. Do not mix with `intern`. */
  append(key: Key): number {
    const id = this.size++;
    if (id === this.integers.length) this.integers = grown(this.integers);
    if (isInteger(key)) {
      this.integers[id] = key;
    } else {
      this.integers[id] = NaN;
      this.others[id] = key;
    }
    return id;
  }

  /** Forgets the newest key. No other probed past its slot, so clearing that is enough. */
  pop(): void {
    const key = this.keyAt(--this.size);
    if (isInteger(key)) {
      this.slots[this.slotOf(key)] = 0;
    } else if (typeof key === 'bigint') {
      this.bigintIds.deleteNewest(key.toString(32));
    } else {
      this.otherIds.deleteNewest(key);
    }
  }

  keyAt(id: number): Key {
    return Number.isNaN(this.integers[id]) ? this.others[id] : this.integers[id];
  }

  private internOther(key: Key): number {
    const ids: LargeMap<Key> = typeof key === 'bigint' ? this.bigintIds : this.otherIds;
    const name = typeof key === 'bigint' ? key.toString(32) : key;
    const id = ids.get(name);
    if (id >= 0) return id;
    ids.add(name, this.size);
    return this.append(key);
  }

  private idAt(slot: number): number {
    return (this.slots[slot] & (this.slots.length - 1)) - 1;
  }

  /** The slot that holds `key`, or the empty one where it belongs. */
  private slotOf(key: number): number {
    const { slots, bits } = this;
    const mask = slots.length - 1;
    const hashed = hash(key);
    const mark = hashed << bits;
    for (let slot = hashed >>> (32 - bits); ; slot = (slot + 1) & mask) {
      const held = slots[slot];
      if (held === 0 || ((held & ~mask) === mark && this.integers[(held & mask) - 1] === key))
        return slot;
    }
  }

  /** Puts the keys back in the order that they came, as `pop` needs. */
  private rehash(): void {
    const { integers, size } = this;
    while (size >= this.limit) {
      this.bits += this.bits < SMALL_BITS ? 2 : 1;
      this.limit = Math.floor(MAX_LOAD * 2 ** this.bits);
    }
    const { bits } = this;
    const slots = (this.slots = new Int32Array(2 ** bits));
    for (let id = 0; id < size; id++) {
      if (Number.isNaN(integers[id])) continue;
      const hashed = hash(integers[id]);
      let slot = hashed >>> (32 - bits);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = (hashed << bits) | (id + 1);
    }
  }
}
