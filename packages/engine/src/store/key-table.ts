import type { Key } from '../problem';
import { grown } from './grown';
import { LargeMap } from './large-map';

/** Mixes both halves of a safe integer; the top bits of the result are the best. */
function hash(key: number): number {
  const low = key | 0;
  const folded = low === key ? low : low ^ Math.imul((key / 2 ** 32) | 0, 0x85ebca6b);
  return Math.imul(folded ^ (folded >>> 15), 0x9e3779b1);
}

const isInteger = (key: Key): key is number => Number.isSafeInteger(key);

/**
 * Numbers keys 0, 1, 2... in the order that they arrive, so that facts about them fit in flat
 * arrays. Safe integers live in an open-addressed table outside the JavaScript heap.
 */
export class KeyTable {
  size = 0;
  /** By id: the key if it is an integer, else NaN. */
  private integers = new Float64Array(8);
  /** Linear probing, at most half full. A slot holds an id plus one, or 0. */
  private slots = new Int32Array(16);
  private shift = 28;
  private slotsUsed = 0;
  private readonly others: Key[] = [];
  private readonly otherIds = new LargeMap<Key>();
  /** By their digits: V8 hashes only the lowest 64 bits of a bigint. */
  private readonly bigintIds = new LargeMap<string>();

  /** The id of `key`, or -1. */
  find(key: Key): number {
    if (isInteger(key)) return this.slots[this.slotOf(key)] - 1;
    return typeof key === 'bigint' ? this.bigintIds.get(key.toString(32)) : this.otherIds.get(key);
  }

  /** The id of `key`; if it is new, the next free one. */
  intern(key: Key): number {
    if (!isInteger(key)) return this.internOther(key);
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const id = this.append(key);
    this.slots[slot] = id + 1;
    if (++this.slotsUsed * 2 > this.slots.length) this.rehash();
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
      this.slotsUsed--;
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

  /** The slot that holds `key`, or the empty one where it belongs. */
  private slotOf(key: number): number {
    const { slots, integers } = this;
    let slot = hash(key) >>> this.shift;
    while (slots[slot] !== 0 && integers[slots[slot] - 1] !== key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private rehash(): void {
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    const shift = --this.shift;
    for (let id = 0; id < this.size; id++) {
      const key = this.integers[id];
      if (Number.isNaN(key)) continue;
      let slot = hash(key) >>> shift;
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = id + 1;
    }
  }
}
