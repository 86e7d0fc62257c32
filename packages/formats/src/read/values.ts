import { InputError, type Field, type Fields } from '@puzzles/engine';
import { isList, lineFields, type Schema } from '../case';
import { quote } from '@puzzles/engine/solver';

/** What was written for one field: a word, or the words of a list. */
export type Value = string | readonly string[];

const INTEGER = /^-?\d+$/;
const ROUNDED = /^[+-]?\d+(?:[.,]\d+E\+?|E\+)\d+$/i;
// How a table of floats writes an integer. `1.000` may be a thousand, and 16 digits may be rounded.
const WHOLE_FLOAT = /^([+-]?\d{1,15})\.00?$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:,\d{3}){1,40}$/;

/** One value of a field, without the marks that typing or a spreadsheet added. */
export function scalarOf(field: Field, text: string): string {
  if (INTEGER.test(text)) return text;
  if (ROUNDED.test(text)) {
    throw new InputError(
      `${field.name} is ${quote(text)}, which a spreadsheet has rounded; ` +
        'format the column as text and enter the digits again',
      field.name,
    );
  }
  if (field.kind === 'text') return text;
  return text
    .replace(/[－０-９]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^[−–]/, '-')
    .replace(WHOLE_FLOAT, '$1');
}

/** The items of `3 4`, `3, 4`, `3;4`, `{3,4}` or `["3","4"]`. */
export function splitList(text: string): string[] {
  const inner = /^[[{(].*[\]})]$/s.test(text) ? text.slice(1, -1) : text;
  return inner.split(/[\s,;|"']+/).filter((item) => item !== '');
}

/** Refuses `1,000` and `1,200 3,400`, in which a comma more likely groups digits than items. */
function listOf(field: Field, text: string): string[] {
  const words = /^[[{(]/.test(text) ? [] : text.split(/,?[\s;|]+/);
  const grouped = words.find(
    (word) => GROUPED.test(word) && (words.length > 1 || word.includes(',0')),
  );
  if (grouped !== undefined) {
    throw new InputError(
      `${field.name} holds ${quote(grouped)}, which may be one number or several; ` +
        'write numbers without commas, and a space between them',
      field.name,
    );
  }
  return ROUNDED.test(text) ? [text] : splitList(text);
}

/** A field's value from what was written for it. A list may be written as one text. */
export function valueOf(field: Field, value: Value): Value {
  if (isList(field)) {
    const items = typeof value === 'string' ? listOf(field, value) : value;
    return items.map((item) => scalarOf(field, item));
  }
  if (typeof value === 'string') return scalarOf(field, value);
  throw new InputError(`${field.name} must be one value, not a list`, field.name);
}

/** `BOARD HAND`, or `START GOAL [HOLE...]`. */
export function usageOf(puzzle: Pick<Schema, 'fields'>): string {
  return lineFields(puzzle)
    .map((field) => (isList(field) ? `[${field.name.replace(/s$/, '')}...]` : field.name))
    .join(' ')
    .toUpperCase();
}

/** Names the values of a case that come in the order of the plain line. */
export function fieldsInOrder(puzzle: Schema, values: readonly Value[]): Fields {
  const fields: Record<string, Value> = {};
  let used = 0;
  for (const field of lineFields(puzzle)) {
    if (isList(field)) {
      const rest = values.slice(used);
      const [only] = rest;
      const isWholeList =
        rest.length === 1 && typeof only === 'string' && /\S/.test(only) && !GROUPED.test(only);
      fields[field.name] = valueOf(field, isWholeList ? only : rest.flat());
      return fields;
    }
    if (used === values.length) {
      throw new InputError(`${field.name} is missing: a case is ${usageOf(puzzle)}`, field.name);
    }
    fields[field.name] = valueOf(field, values[used++]);
  }
  if (used < values.length) {
    const surplus = quote(String(values[used]));
    throw new InputError(`${surplus} is one value too many: a case is ${usageOf(puzzle)}`);
  }
  return fields;
}
