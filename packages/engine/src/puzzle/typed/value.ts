/** The value of a typed field, from and to JSON or its text. */
import { InputError } from '../../errors';
import { quote } from '../../solver/wording';
import type { TypedField } from './field';
import { shapeOf, type Shape } from './shape';

export type Value = number | string | Value[];

/** Reads a whole number, quoted or bare. `place` is the field `name`, or an item in it. */
export function integerOf(name: string, value: unknown, place = name): number {
  const number = typeof value === 'string' && /^[+-]?\d+$/.test(value) ? Number(value) : value;
  // Adding 0 turns -0 into 0.
  if (typeof number === 'number' && Number.isSafeInteger(number)) return number + 0;
  const size = Number.isInteger(number) ? ' below 2^53 in size' : '';
  throw new InputError(`${place} must be a whole number${size}, not ${quote(value)}`, name);
}

function checked(name: string, { item, levels }: Shape, given: unknown): Value {
  function read(value: unknown, depth: number, place: string): Value {
    const refuse = (wanted: string): never => {
      throw new InputError(`${place} must be ${wanted}, not ${quote(value)}`, name);
    };
    const level = levels.at(depth);
    if (level === 'string') return typeof value === 'string' ? value : refuse('a string in quotes');
    if (level) {
      // A row of characters may be written as a string.
      const isRow = typeof value === 'string' && item === 'character' && depth === 1;
      const items: unknown = isRow ? Array.from(value) : value;
      if (!Array.isArray(items)) return refuse('a list');
      return Array.from(items, (part, index) => read(part, depth + 1, `${place}[${index}]`));
    }
    if (item !== 'character') return integerOf(name, value, place);
    return typeof value === 'string' && /^.$/su.test(value) ? value : refuse('one character');
  }
  return read(given, 0, name);
}

/** A list such as `[[1,2]]`, to show how one is written. */
function sample({ item, levels }: Shape): string {
  const inner = item !== 'character' ? '1,2' : levels[1] === 'string' ? '"ab","cd"' : '"a","b"';
  return levels.length === 2 && levels[1] !== 'string' ? `[[${inner}]]` : `[${inner}]`;
}

const isList = ({ levels }: Shape): boolean => levels.length > 0 && levels[0] !== 'string';
const isQuoted = (text: string): boolean => /^".*"$/s.test(text);

/** Reads a value of the field's type, or its JSON text, in which a lone string needs no quotes. */
export function readValue({ name, type }: TypedField, given: unknown): Value {
  if (given === undefined) throw new InputError(`${name} is missing`, name);
  const shape = shapeOf(type);
  const isText = shape.item === 'character' && !isList(shape);
  let value: unknown = isText && typeof given === 'number' ? String(given) : given;
  if (typeof given === 'string' && (isList(shape) || isQuoted(given))) {
    try {
      value = JSON.parse(given);
    } catch {
      const example = isList(shape) ? sample(shape) : '"ab"';
      throw new InputError(`${name} must be JSON, such as ${example}, not ${quote(given)}`, name);
    }
  }
  return checked(name, shape, value);
}

/** The inverse of `readValue`: a number, a lone string, or JSON text. */
export function writeValue({ name, type }: TypedField, given: unknown): number | string {
  const value = checked(name, shapeOf(type), given);
  const needsJson = Array.isArray(value) || (typeof value === 'string' && isQuoted(value));
  return needsJson ? JSON.stringify(value) : value;
}

export const copyValue = (value: Value): Value =>
  Array.isArray(value) ? value.map(copyValue) : value;
