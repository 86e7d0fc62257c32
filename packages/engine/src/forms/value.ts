/** What it means to compare states by value: which values can be, and the text that names one. */
import { InputError } from '../errors';
import { quote } from '../solver/wording';

/** A state that nests deeper than this is taken to contain itself. */
export const MAX_NESTING = 500;

export type TypedArray = ArrayLike<number | bigint> & { readonly [Symbol.toStringTag]: string };

export const isTypedArray = (value: object): value is TypedArray =>
  ArrayBuffer.isView(value) && 'length' in value;

/** Whether `value` is an object literal, even one from another realm, such as a test's sandbox. */
export function isPlainObject(value: object): value is Record<string, unknown> {
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return true;
  return Object.getPrototypeOf(prototype) === null && Object.hasOwn(prototype as object, 'valueOf');
}

/** The properties of an array or a typed array that are not its items. */
export function extraNames(list: object): string[] {
  const names = Object.keys(list);
  // The indices come first.
  return names.slice(names.findLastIndex((name) => /^\d+$/.test(name)) + 1);
}

/** Throws unless the items of `list` are all that it holds. */
function checkList(list: object, depth: number): void {
  if (Array.isArray(list) && !Array.isArray(Object.getPrototypeOf(list)))
    throw notComparable(list, depth);
  const name = extraNames(list).at(0);
  if (name === undefined) return;
  throw new InputError(
    `a state has an array with the property ${quote(name)}, and only an array's items are compared; ` +
      'put both in a plain object, or give the problem a key(state)',
    'key',
  );
}

/** The error for a part of a state that may hide what it holds, or that nests too deep. */
export function notComparable(part: unknown, depth: number): InputError {
  const className = (part as { constructor?: { name?: string } }).constructor?.name;
  const kind =
    typeof part === 'object' ? `an instance of ${className ?? 'a class'}` : `a ${typeof part}`;
  const cause =
    depth > MAX_NESTING
      ? `contains itself, or nests more than ${MAX_NESTING} deep`
      : `${depth === 0 ? 'is' : 'holds'} ${kind}`;
  return new InputError(
    `a state ${cause}, and only arrays, typed arrays and plain objects are compared by value; ` +
      'the problem needs a key(state) that returns a string, a number or a bigint',
    'key',
  );
}

/** A text that is equal exactly for equal values, such as `{"x":1,"y":[2n,"a"]}`. */
export function valueText(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value === undefined || value === null) return String(value);
  if (typeof value !== 'object' || depth > MAX_NESTING) throw notComparable(value, depth);

  if (Array.isArray(value) || isTypedArray(value)) checkList(value, depth);
  const textOf = (part: unknown): string => valueText(part, depth + 1);
  if (Array.isArray(value)) return `[${Array.from(value, textOf).join()}]`;
  if (isTypedArray(value))
    return `${value[Symbol.toStringTag]}[${Array.from(value, textOf).join()}]`;
  if (!isPlainObject(value)) throw notComparable(value, depth);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${textOf(value[name])}`).join()}}`;
}
