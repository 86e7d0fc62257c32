import { grown } from './grown';

/**
 * A hash table from keys to ids, less the keys themselves, which a subclass stores and compares. Its
 * *entries* are numbered in order of arrival, and only the newest can be deleted.
 */
export abstract class HashedIds<K> {
  protected size = 0;
  /** By entry. */
  private ids = new Int32Array(8);
  private hashes = new Int32Array(8);
  /** Linear probing. A slot holds an entry plus one (0 if it is free) below the top of its hash. */
  private slots = new Int32Array(16);

  protected abstract hash(key: K): number;
  /** This and `store` are called only with the key that was hashed last. */
  protected abstract equals(entry: number, key: K): boolean;
  protected abstract store(entry: number, key: K): void;

  get(key: K): number | undefined {
    const entry = this.entryAt(this.slotOf(key, this.hash(key)));
    return entry < 0 ? undefined : this.ids[entry];
  }

  /** The id of `key`, which gets `newId` if it has none. */
  getOrAdd(key: K, newId: number): number {
    if (2 * this.size >= this.slots.length) this.rehash();
    const hash = this.hash(key);
    const slot = this.slotOf(key, hash);
    if (this.slots[slot] !== 0) return this.ids[this.entryAt(slot)];

    const entry = this.size++;
    if (entry === this.ids.length) {
      this.ids = grown(this.ids);
      this.hashes = grown(this.hashes);
    }
    this.ids[entry] = newId;
    this.hashes[entry] = hash;
    this.store(entry, key);
    this.fill(slot, entry);
    return newId;
  }

  /** The id of the newest key, if there is one. */
  newestId(): number | undefined {
    return this.size > 0 ? this.ids[this.size - 1] : undefined;
  }

  /** No other key probed past the newest one's slot, so clearing that is enough. */
  deleteNewest(): void {
    const entry = --this.size;
    const mask = this.slots.length - 1;
    let slot = this.hashes[entry] & mask;
    while (this.entryAt(slot) !== entry) slot = (slot + 1) & mask;
    this.slots[slot] = 0;
  }

  /** The slot that holds `key`, or the free one where it belongs. */
  private slotOf(key: K, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot];
      if (held === 0) return slot;
      if (((held ^ hash) & ~mask) === 0 && this.equals((held & mask) - 1, key)) return slot;
    }
  }

  private entryAt(slot: number): number {
    return (this.slots[slot] & (this.slots.length - 1)) - 1;
  }

  private fill(slot: number, entry: number): void {
    this.slots[slot] = (this.hashes[entry] & -this.slots.length) | (entry + 1);
  }

  /** Puts the entries back in the order that they came, as `deleteNewest` needs. */
  private rehash(): void {
    const slots = (this.slots = new Int32Array(this.slots.length * (this.size < 2 ** 17 ? 4 : 2)));
    const mask = slots.length - 1;
    for (let entry = 0; entry < this.size; entry++) {
      let slot = this.hashes[entry] & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      this.fill(slot, entry);
    }
  }
}

/** A hash begins as this, takes in each part by {@link mixed}, and ends by {@link finished}. */
export const EMPTY_HASH = 0x811c9dc5 | 0;

export const mixed = (hash: number, part: number): number => Math.imul(hash ^ part, 0x2c1b3c6d);

/** Brings the top bits, which are the best mixed, down to those that pick a slot. */
export function finished(hash: number): number {
  const folded = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return folded ^ (folded >>> 15);
}
