import { grown } from './grown';
import { NONE, type Identity, type KeyIds, type NodeIds } from './ids';
import { OtherKeys } from './other-keys';

/** Mixes both halves of a safe integer, best in the top bits. */
function hash(key: number): number {
  const low = key | 0;
  const folded = low === key ? low : low ^ Math.imul((key / 2 ** 32) | 0, 0x85ebca6b);
  return Math.imul(folded ^ (folded >>> 15), 0x9e3779b1);
}

/** Small tables grow fourfold, to rehash less often. */
const SMALL_BITS = 18;
const MAX_LOAD = 0.7;

const isInteger = (key: Identity): key is number =>
  typeof key === 'number' && ((key | 0) === key || Number.isSafeInteger(key));

/**
 * Ids for keys of any kind. Safe integers live in an open-addressed table outside the JavaScript
 * heap.
 */
export class KeyTable implements KeyIds, NodeIds {
  size = 0;
  /** By id: the key if it is an integer, else NaN. It has 32 bits a key until one needs more. */
  private integers: Int32Array | Float64Array = new Int32Array(8);
  private isWide = false;
  /**
   * Linear probing over 2^bits slots. A slot holds an id plus one (0 if it is free) below what fits
   * of the key's hash, which settles most mismatches without a look at the key.
   */
  private slots = new Int32Array(16);
  private bits = 4;
  /** The size at which the slots must grow. */
  private limit = 11;
  /** Made when the first key arrives that is not an integer. */
  private others: OtherKeys | undefined = undefined;

  find(key: Identity): number {
    return isInteger(key) ? this.idAt(this.slotOf(key)) : (this.others?.get(key) ?? NONE);
  }

  intern(key: Identity, previous = NONE): number {
    if (!isInteger(key)) return this.internOther(key);
    // Where moves can be undone, a third of them lead back, and this spares those a cache miss.
    if (previous !== NONE && this.integers[previous] === key) return previous;
    if (this.size >= this.limit) this.rehash();
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return this.idAt(slot);
    this.slots[slot] = (hash(key) << this.bits) | (this.size + 1);
    return this.append(key);
  }

  hasKey(id: number, key: Identity): boolean {
    return this.find(key) === id;
  }

  /** Forgets the newest key. No other probed past its slot, so clearing that is enough. */
  pop(): void {
    const key = this.integers[--this.size];
    if (Number.isNaN(key)) this.others?.deleteNewest(this.size);
    else this.slots[this.slotOf(key)] = 0;
  }

  private append(integer: number): number {
    if (this.size === this.integers.length) this.integers = grown(this.integers);
    if ((integer | 0) !== integer && !this.isWide) this.widen();
    this.integers[this.size] = integer;
    return this.size++;
  }

  private widen(): void {
    this.integers = new Float64Array(this.integers);
    this.isWide = true;
  }

  private internOther(key: Identity): number {
    const id = (this.others ??= new OtherKeys()).getOrAdd(key, this.size);
    return id === this.size ? this.append(NaN) : id;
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
