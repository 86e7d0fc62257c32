/** Makes a case's fields of what was written for them. */
import { InputError, type Field, type Fields } from '@puzzles/engine';
import { isList, isSetting, lineFields, type Schema } from '../case';
import { quote, typedField } from '@puzzles/engine/solver';
import {
  MAX_ITEMS,
  mayBeGrouped,
  oneOrSeveral,
  readList,
  refuseSplitNumber,
  tooManyItems,
} from './list';
import { readScalar } from './number';

/** What was written for one field: a text, or the texts of a list's items. */
export type Value = string | readonly string[];

/** A typed list is JSON, which the puzzle reads. One of numbers may also be written as any list may. */
function isBareList(field: Field, text: string): boolean {
  const type = field.kind === 'text' && typedField(field)?.type;
  if (!type) return false;
  return /^(?:(?:integer|long)\[\]|list<(?:integer|long)>)$/.test(type) && !text.startsWith('[');
}

/** A field's value from what was written for it. A list may be written as one text. */
export function readValue(field: Field, value: Value): Value {
  if (typeof value === 'string') {
    if (isBareList(field, value)) return JSON.stringify(readList(field, value));
    return isList(field) ? readList(field, value) : readScalar(field, value);
  }
  if (!isList(field)) {
    throw new InputError(`${field.name} must be one value, not a list`, field.name);
  }
  if (value.length > MAX_ITEMS) throw tooManyItems(field.name);
  return value.map((item) => readScalar(field, item));
}

/**
 * The fields of a case from a text for each, as a form or a link has them. A text that is absent, or
 * empty for a setting, is left out. Throws an `InputError` that names the field.
 */
export function readFields(
  puzzle: Pick<Schema, 'fields'>,
  texts: Readonly<Record<string, string | undefined>>,
): Fields {
  const fields: Record<string, Value> = {};
  for (const field of puzzle.fields) {
    const text = texts[field.name]?.trim();
    if (text === undefined || (text === '' && isSetting(field))) continue;
    fields[field.name] = readValue(field, text);
  }
  return fields;
}

/** `BOARD HAND`, or `START GOAL [HOLE...]`. */
export function usageOf(puzzle: Pick<Schema, 'fields'>): string {
  return lineFields(puzzle)
    .map((field) => (isList(field) ? `[${field.name.replace(/s$/, '')}...]` : field.name))
    .join(' ')
    .toUpperCase();
}

/** Whether every value of the plain line is a number, so that a separator may have cut one in two. */
export function isNumeric(puzzle: Pick<Schema, 'fields'>): boolean {
  return lineFields(puzzle).every((field) => field.kind !== 'text');
}

/** The fields of a case from its words in the order of the plain line, as arguments have them. */
export function fieldsInOrder(puzzle: Pick<Schema, 'fields'>, words: readonly string[]): Fields {
  const fields: Record<string, Value> = {};
  let used = 0;
  for (const field of lineFields(puzzle)) {
    if (isList(field)) {
      const items = words.slice(used);
      // An empty argument is more likely a shell variable that was never set than an empty list.
      if (items.includes('')) throw new InputError(`one of the ${field.name} is empty`, field.name);
      const text = items.join(' ');
      // Spaces separate the other values, so this comma may do something else.
      if (used > 0 && mayBeGrouped(text)) throw oneOrSeveral(text, field.name);
      fields[field.name] = readList(field, text);
      used = words.length;
    } else if (used < words.length) {
      fields[field.name] = readValue(field, words[used++]);
    } else {
      throw new InputError(`${field.name} is missing: a case is ${usageOf(puzzle)}`, field.name);
    }
  }
  if (used < words.length) {
    throw new InputError(
      `${quote(words[used])} is one value too many: a case is ${usageOf(puzzle)}`,
    );
  }
  if (isNumeric(puzzle)) refuseSplitNumber(words.join(' '));
  return fields;
}
