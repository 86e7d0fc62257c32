import { InputError } from '../errors';
import { isPlainObject, isTypedArray, MAX_NESTING, notComparable } from '../forms/value';
import { grown } from './grown';

/** A whole number from `LEAST_SMALL` up takes one byte, as far as the tags leave room. */
const LEAST_SMALL = -16;
const FIRST_TAG = 243;
const INT16 = 243;
const INT32 = 244;
const FLOAT = 245;
const STRING = 246;
const BIGINT = 247;
const TRUE = 248;
const FALSE = 249;
const NULL = 250;
const UNDEFINED = 251;
const ARRAY = 252;
const TYPED_ARRAY = 253;
const KNOWN_SHAPE = 254;
const OTHER_SHAPE = 255;

/** How many sets of property names get a number. Objects with others spell their names out. */
const MAX_SHAPES = 16;
const MAX_BYTES = 2 ** 30;

/**
 * Writes values as bytes, one after another. Two values get the same bytes exactly if they are
 * equal: each part opens with a tag for its type, and each list with its length.
 */
export class ValueWriter {
  bytes = new Uint8Array(64);
  length = 0;
  /** Sets of property names, each in the order in which its values are written. */
  private readonly shapes: string[][] = [];
  private readonly float = new DataView(new ArrayBuffer(8));

  write(value: unknown, depth: number): void {
    if (typeof value === 'number') this.writeNumber(value);
    else if (typeof value === 'string') this.writeText(STRING, value);
    else if (value === null) this.writeByte(NULL);
    else if (typeof value === 'object') this.writeObject(value, depth);
    else if (typeof value === 'boolean') this.writeByte(value ? TRUE : FALSE);
    else if (typeof value === 'bigint') this.writeText(BIGINT, value.toString(32));
    else if (value === undefined) this.writeByte(UNDEFINED);
    else throw notComparable(value, depth);
  }

  private writeObject(value: object, depth: number): void {
    if (depth > MAX_NESTING) throw notComparable(value, depth);
    if (Array.isArray(value)) {
      this.writeByte(ARRAY);
      this.writeItems(value, depth + 1);
    } else if (isTypedArray(value)) {
      this.writeText(TYPED_ARRAY, value[Symbol.toStringTag]);
      this.writeItems(value, depth + 1);
    } else if (isPlainObject(value)) {
      this.writeProperties(value, depth + 1);
    } else {
      throw notComparable(value, depth);
    }
  }

  private writeItems(items: ArrayLike<unknown>, depth: number): void {
    const { length } = items;
    this.writeNumber(length);
    for (let index = 0; index < length; index++) {
      const item = items[index];
      // Most items are numbers, and a call of `write` cannot be inlined, being recursive.
      if (typeof item === 'number') this.writeNumber(item);
      else this.write(item, depth);
    }
  }

  private writeProperties(value: Record<string, unknown>, depth: number): void {
    const { shapes } = this;
    let index = 0;
    while (index < shapes.length && !hasInOrder(value, shapes[index])) index++;
    if (index === shapes.length) {
      for (const name of this.writeShape(Object.keys(value))) this.write(value[name], depth);
      return;
    }
    // The same bytes, sooner: V8 reads properties fastest in a `for...in` loop.
    this.writeByte(KNOWN_SHAPE);
    this.writeByte(index);
    for (const name in value) {
      const part = value[name];
      if (typeof part === 'number') this.writeNumber(part);
      else this.write(part, depth);
    }
  }

  /** Writes which names an object has, and returns them in an order that depends on nothing else. */
  private writeShape(names: string[]): readonly string[] {
    const { shapes } = this;
    let index = 0;
    while (index < shapes.length && !isSameSet(shapes[index], names)) index++;
    if (index === MAX_SHAPES) {
      this.writeByte(OTHER_SHAPE);
      this.writeItems(names.sort(), 0);
      return names;
    }
    if (index === shapes.length) shapes.push(names);
    this.writeByte(KNOWN_SHAPE);
    this.writeByte(index);
    return shapes[index];
  }

  private writeText(tag: number, text: string): void {
    this.writeByte(tag);
    this.writeNumber(text.length);
    for (let index = 0; index < text.length; index++) this.writeNumber(text.charCodeAt(index));
  }

  /** As in a `Map`, -0 equals 0 and NaN equals itself. */
  private writeNumber(value: number): void {
    const isSmall =
      (value | 0) === value && value >= LEAST_SMALL && value < FIRST_TAG + LEAST_SMALL;
    if (isSmall) this.writeByte(value - LEAST_SMALL);
    else this.writeWideNumber(value);
  }

  private writeWideNumber(value: number): void {
    if ((value | 0) === value) {
      const bits = (value << 16) >> 16 === value ? 16 : 32;
      this.writeByte(bits === 16 ? INT16 : INT32);
      for (let shift = 0; shift < bits; shift += 8) this.writeByte(value >> shift);
    } else {
      // NaN has many bit patterns, so it borrows that of 0, which is never written here.
      this.float.setFloat64(0, Number.isNaN(value) ? 0 : value);
      this.writeByte(FLOAT);
      for (let index = 0; index < 8; index++) this.writeByte(this.float.getUint8(index));
    }
  }

  private writeByte(byte: number): void {
    if (this.length === this.bytes.length) this.grow();
    this.bytes[this.length++] = byte;
  }

  private grow(): void {
    if (this.length >= MAX_BYTES) {
      throw new InputError(
        'the states, compared by value, take more than 1 GB; leave out of a state what never ' +
          'changes, give the problem a short key(state), or lower maxStates',
        'key',
      );
    }
    this.bytes = grown(this.bytes);
  }
}

/** Whether `value` has just these properties, in this order. */
function hasInOrder(value: object, names: readonly string[]): boolean {
  let count = 0;
  for (const name in value) if (count === names.length || name !== names[count++]) return false;
  return count === names.length;
}

/** Whether two lists of distinct names hold the same ones. It is quick when their orders agree. */
function isSameSet(known: readonly string[], names: readonly string[]): boolean {
  if (known.length !== names.length) return false;
  for (let index = 0; index < names.length; index++) {
    if (names[index] !== known[index] && !known.includes(names[index])) return false;
  }
  return true;
}
