import { valueText } from '../forms/value';
import { grown } from './grown';
import { ValueWriter } from './value-writer';

/** Looking for what hides in an array is slow, so it is done for this many values, then one in so many. */
const SAMPLE = 256;

/**
 * A map to ids from arrays, typed arrays and plain objects, compared by value. It holds each as a
 * few bytes outside the JavaScript heap, so a state may change after it is added. Only the newest
 * value can be deleted.
 */
export class ValueMap {
  private size = 0;
  private draftCount = 0;
  private readonly writer = new ValueWriter();
  /** By entry: its id and its hash. Its bytes go from `offsets[entry]` to the next offset. */
  private ids = new Int32Array(8);
  private hashes = new Int32Array(8);
  private offsets = new Int32Array(8);
  /** Linear probing. A slot holds an entry plus one (0 if it is free) below the top of its hash. */
  private slots = new Int32Array(16);

  get(value: object): number | undefined {
    const entry = this.entryAt(this.slotOf(this.writeDraft(value)));
    return entry < 0 ? undefined : this.ids[entry];
  }

  /** The id of `value`, which gets `newId` if it has none. */
  getOrAdd(value: object, newId: number): number {
    if (2 * this.size >= this.slots.length) this.rehash();
    const hash = this.writeDraft(value);
    const slot = this.slotOf(hash);
    if (this.slots[slot] !== 0) return this.ids[this.entryAt(slot)];

    const entry = this.size++;
    if (this.size === this.offsets.length) {
      this.ids = grown(this.ids);
      this.hashes = grown(this.hashes);
      this.offsets = grown(this.offsets);
    }
    this.ids[entry] = newId;
    this.hashes[entry] = hash;
    this.offsets[entry + 1] = this.writer.length;
    this.fill(slot, entry);
    return newId;
  }

  /** No other value probed past the newest one's slot, so clearing that is enough. */
  deleteNewest(): void {
    const entry = --this.size;
    const mask = this.slots.length - 1;
    let slot = this.hashes[entry] & mask;
    while (this.entryAt(slot) !== entry) slot = (slot + 1) & mask;
    this.slots[slot] = 0;
  }

  /** Writes `value` after the last entry, where it stays only if it is added. Returns its hash. */
  private writeDraft(value: object): number {
    const { writer } = this;
    if (++this.draftCount < SAMPLE || this.draftCount % SAMPLE === 0) valueText(value);
    const start = (writer.length = this.offsets[this.size]);
    writer.write(value, 0);
    const { bytes, length } = writer;
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < length; at++) hash = Math.imul(hash ^ bytes[at], 0x2c1b3c6d);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    return hash ^ (hash >>> 15);
  }

  /** The slot of the entry that equals the draft, or the free one where it belongs. */
  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot];
      if (held === 0) return slot;
      if (((held ^ hash) & ~mask) === 0 && this.equalsDraft((held & mask) - 1)) return slot;
    }
  }

  private equalsDraft(entry: number): boolean {
    const { bytes, length } = this.writer;
    let at = this.offsets[entry];
    let draftAt = this.offsets[this.size];
    if (this.offsets[entry + 1] - at !== length - draftAt) return false;
    while (draftAt < length) if (bytes[at++] !== bytes[draftAt++]) return false;
    return true;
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
