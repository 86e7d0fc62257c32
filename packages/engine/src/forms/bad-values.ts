/** The errors for a function of the problem's that returned the wrong kind of thing. */
import { InputError } from '../errors';
import { quote } from '../solver/wording';

export const isPromise = (value: unknown): boolean =>
  typeof (value as { then?: unknown } | null | undefined)?.then === 'function';

export const notSynchronous = (name: string): InputError =>
  new InputError(
    `the problem's ${name}() gives a promise, and a search cannot wait for one; ` +
      'load what it needs beforehand, and return the value itself',
    name,
  );

export function badValue(name: string, value: unknown, advice: string): InputError {
  if (isPromise(value)) return notSynchronous(name);
  return new InputError(`${name}() returned ${quote(value)}; ${advice}`, name);
}

/** What the function `name` returned, which must be iterable. */
export function checkedList<T>(name: string, list: Iterable<T>): Iterable<T> {
  if (Symbol.iterator in Object(list)) return list;
  throw badValue(name, list, 'return an array, or any other iterable');
}
