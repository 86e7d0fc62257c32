import type { TypedField } from '@puzzles/engine';

const spanText = ([min, max]: readonly [number, number]): string =>
  min === max ? `${min}` : `${min} to ${max}`;

/** The limits that a field states, each in a few words. */
export function describeLimits(field: TypedField): string[] {
  const { type, length, innerLength, range, alphabet, rectangular, distinct } = field;
  const isNumber = type === 'integer' || type === 'long';
  return [
    length && `length ${spanText(length)}`,
    innerLength && `items of length ${spanText(innerLength)}`,
    rectangular && 'all items equally long',
    distinct && 'no two items equal',
    range && `${isNumber ? '' : 'numbers '}${spanText(range)}`,
    alphabet && `characters ${JSON.stringify(alphabet)}`,
  ].filter((text) => typeof text === 'string');
}
