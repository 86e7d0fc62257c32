/** Makes a case of a JSON object or array. */
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { isList, isSetting, lineFields, type ReadCase } from '../../case';
import { readValue, usageOf, type Value } from '../../grammar/fields';
import { splitWords } from '../../grammar/list';
import { readAnswer } from '../../grammar/number';
import { MissingField } from '../../refusal';
import { expectedText, takenAsExpected, withExpected } from '../claims';
import type { Reading } from '../form';
import { caseOfLiterals, literalsOf } from '../lines/line-case';
import { isField } from '../names';

type JsonObject = Record<string, unknown>;

/** The keys under which a case may stand whole, beside its answer. */
const HOLDER = /^(?:inputs?|in|args|arguments|params)$/i;

export const isArray = (value: unknown): value is unknown[] => Array.isArray(value);

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !isArray(value);
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}

function wordOf(name: string, value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return String(value);
  const found =
    typeof value === 'boolean' || value === null ? String(value) : 'a list or an object';
  throw new InputError(`${name} must be a string or a number, not ${found}`);
}

function wordsOf(name: string, value: unknown): Value {
  return isArray(value) ? value.map((item) => wordOf(name, item)) : wordOf(name, value);
}

/** Whether an object gives a field, or holds a whole case under a key such as `input`. */
export function isCaseObject({ roleOf }: Reading, object: JsonObject): boolean {
  return Object.keys(object).some((key) => isField(roleOf(key)) || HOLDER.test(key));
}

/** One number may follow the values of a case, as its answer. */
function withRest(reading: Reading, record: ReadCase, rest: readonly unknown[]): ReadCase {
  if (rest.length === 0) return record;
  const text = textOf(rest[0]);
  if (rest.length > 1 || readAnswer(text) === undefined) {
    throw new InputError(
      `${quote(text)} is one value too many: a case is ${usageOf(reading.puzzle)}`,
    );
  }
  reading.warnOnce(record.line, takenAsExpected('the number after each case'));
  return withExpected(record, text);
}

/** `[5, 1, [3]]` or `[5, 1, 3]`: the values of the plain line. */
function caseOfArray(reading: Reading, values: readonly unknown[], line: number): ReadCase {
  const { puzzle, defaults } = reading;
  const order = lineFields(puzzle);
  const [first] = values;
  if (typeof first === 'object' && values.length === 2 && !isList(order[0])) {
    return withRest(reading, caseOfValue(reading, first, line), values.slice(1));
  }
  const fields: Record<string, Value> = {};
  let used = 0;
  for (const field of order) {
    const isLast = used === values.length - 1;
    const isSpread = isList(field) && !isArray(values[used]) && !isLast;
    const value = isSpread ? values.slice(used) : (values[used] ?? defaults[field.name]);
    if (value === undefined && used >= values.length) {
      throw new MissingField(`${field.name} is missing: a case is ${usageOf(puzzle)}`, field.name);
    }
    fields[field.name] = readValue(field, wordsOf(field.name, value ?? null));
    used = isSpread ? values.length : used + 1;
  }
  return withRest(reading, { line, fields }, values.slice(used));
}

/** Adds to `fields` what an object does not give. */
function complete(
  reading: Reading,
  object: JsonObject,
  fields: Record<string, Value>,
  line: number,
): void {
  for (const field of reading.puzzle.fields) {
    if (field.name in fields || isSetting(field)) continue;
    const value = isList(field) ? [] : reading.defaults[field.name];
    if (value === undefined) throw new MissingField(`${field.name} is missing`, field.name);
    fields[field.name] = value;
    const unknown = Object.keys(object).find((key) => !reading.roleOf(key) && isArray(object[key]));
    if (unknown === undefined || !isList(field)) continue;
    reading.warnOnce(line, `${quote(unknown)} is ignored, and the case has no ${field.name}`);
  }
}

function caseOfObject(reading: Reading, object: JsonObject, line: number): ReadCase {
  const fields: Record<string, Value> = {};
  const record: ReadCase = { line, fields };
  let others: Map<string, string> | undefined;
  let output: string | undefined;
  for (const [name, value] of Object.entries(object)) {
    const role = reading.roleOf(name);
    if (!isField(role)) (others ??= new Map()).set(name, textOf(value));
    if (value === null || role === undefined || role === 'count') continue;
    if (role === 'expected') record.expected = expectedText(textOf(value));
    else if (role === 'answer') record.expected ??= expectedText(textOf(value));
    else if (role === 'output') output = name;
    else if (role === 'moves') record.moves = isArray(value) ? value : splitWords(textOf(value));
    else {
      const read = readValue(role, wordsOf(role.name, value));
      if (!(role.name in fields)) fields[role.name] = read;
      else if (isList(role)) fields[role.name] = [fields[role.name], read].flat();
      else throw new InputError(`${role.name} is given twice`, role.name);
    }
  }
  complete(reading, object, fields, line);
  if (output !== undefined && record.expected === undefined && !record.moves) {
    reading.warnOnce(line, takenAsExpected(quote(output)));
    record.expected = expectedText(textOf(object[output]));
  }
  if (others) record.others = others;
  return record;
}

/** The members that a holder's value stands for: it is an object, an array or a line. */
function membersOf(reading: Reading, held: unknown, line: number): JsonObject {
  if (isObject(held)) return held;
  if (typeof held !== 'string') return caseOfValue(reading, held, line).fields;
  return caseOfLiterals(reading, literalsOf(reading, held), line).fields;
}

/** The case that a parsed value stands for. Throws an `InputError` if it stands for none. */
export function caseOfValue(reading: Reading, value: unknown, line: number): ReadCase {
  if (isArray(value)) return caseOfArray(reading, value, line);
  if (!isObject(value)) throw new InputError('a case must be a JSON object or array');
  const keys = Object.keys(value);
  const hasFields = keys.some((key) => isField(reading.roleOf(key)));
  const holder = hasFields ? undefined : keys.find((key) => HOLDER.test(key));
  if (holder === undefined) return caseOfObject(reading, value, line);
  // What `--json` prints has the case under `input`.
  const { [holder]: held, ...beside } = value;
  return caseOfObject(reading, { ...membersOf(reading, held, line), ...beside }, line);
}
