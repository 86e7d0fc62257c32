import { isTypedArray } from './value';

/**
 * A deep copy of a state. Unlike `structuredClone`, it keeps an instance's class and shares
 * functions. It cannot reach private (`#`) fields, so an instance that has them comes out broken.
 */
export function copyOf<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const copy = emptyLike(value);
  copies.set(value, copy);
  if (value instanceof Map && copy instanceof Map) {
    for (const [key, part] of value) copy.set(copyOf(key, copies), copyOf(part, copies));
  } else if (value instanceof Set && copy instanceof Set) {
    for (const part of value) copy.add(copyOf(part, copies));
  } else if (!isTypedArray(value)) {
    for (const [name, part] of Object.entries(value)) Reflect.set(copy, name, copyOf(part, copies));
  }
  return copy as T;
}

/** A value of the same class, whole but for the parts that need copies of their own. */
function emptyLike(value: object): object {
  if (Array.isArray(value)) return new Array<unknown>(value.length);
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value);
  // A Buffer's own `slice` would share its memory.
  if (isTypedArray(value)) return Uint8Array.prototype.slice.call(value);
  return Object.create(Object.getPrototypeOf(value) as object | null) as object;
}
