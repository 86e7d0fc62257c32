/** Makes a case of named values. Every form ends here, so a name means the same in all of them. */
import { InputError, type Field } from '@puzzles/engine';
import { plural, quote, typedField } from '@puzzles/engine/solver';
import { isList, isSetting, nestingOf, type ReadCase } from '../case';
import { readValue, usageOf, type Value } from '../grammar/fields';
import { MAX_ITEMS, splitWords, tooManyItems } from '../grammar/list';
import { readAnswer, readInteger } from '../grammar/number';
import { MissingField } from '../refusal';
import { respell } from './json/parse';
import { isField, type Role } from './names';
import { warnOnce, type Reading } from './reading';

/** A cell of a row, a member of an object, or a value of a line. */
export interface Entry {
  name: string;
  role: Role | undefined;
  /** A text, or what JSON gave. Null is no value. */
  value: unknown;
}

/** What `batch` and `check` write beside a case, and so nobody's mistake when it is read back. */
const RESULT = /^(?:status|stats|reason|(?:lower|upper)Bound|error|verdict|message|line|file)$/;
/** Data may stand in the keys of JSON, so that there is no end of them. */
const MOST_TOLD = 1000;

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}

function wordOf({ name }: Field, value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value).trim();
  const found = value && typeof value === 'object' ? 'a list or an object' : String(value);
  throw new InputError(`${name} must be a string or a number, not ${found}`, name);
}

/** A value that JSON gave. The puzzle would take the quotes off a typed string that has its own. */
export function keptWhole(role: Role | undefined, value: unknown): unknown {
  const isQuoted = typeof value === 'string' && value.startsWith('"');
  return isQuoted && isField(role) && typedField(role) ? JSON.stringify(value) : value;
}

function valueOf(field: Field, value: unknown): Value {
  if (nestingOf(field) > 0) return readValue(field, respell(textOf(value), { asList: true }));
  // A typed string keeps the spaces at its ends.
  if (typeof value === 'string' && field.kind === 'text' && typedField(field))
    return readValue(field, value);
  if (!Array.isArray(value)) return readValue(field, wordOf(field, value));
  return readValue(
    field,
    value.map((item) => wordOf(field, item)),
  );
}

/** An answer in plain digits, or the text as it was if it is none. */
function expectedText(text: string): string {
  return /^-?\d+$/.test(text) ? text : String(readAnswer(text) ?? text);
}

/** A case with the answer that its text claims, which CSV output then keeps as a column. */
export function withExpected({ line, fields, others }: ReadCase, text: string): ReadCase {
  const expected = expectedText(text);
  return { line, fields, expected, others: new Map(others).set('expected', expected) };
}

/** Warns that something not named `expected` is read as if it were. */
export function warnOfAnswer(
  reading: Reading,
  line: number,
  what = 'the number after each case',
): void {
  warnOnce(reading, line, `${what} is read as the expected answer`);
}

/** The columns or keys that play no part in a case. A claim plays none beside a stronger one. */
export function ignoredAmong(entries: readonly Omit<Entry, 'value'>[]): string[] {
  const has = (wanted: Role): boolean => entries.some(({ role }) => role === wanted);
  const isResult = has('answer') && entries.some(({ name }) => name === 'status');
  const ignored = entries.filter(({ name, role }) => {
    if (role === 'output') return has('expected') || has('answer') || has('moves');
    if (role === 'answer') return has('expected') && !isResult;
    return role === undefined && name !== '' && !(isResult && RESULT.test(name));
  });
  return ignored.map(({ name }) => name);
}

/** Names each ignored column or key once, since a misspelt one changes the question. */
export function warnOfIgnored({ told, warn }: Reading, names: string[], line: number): void {
  const fresh = told.size < MOST_TOLD ? names.filter((name) => !told.has(name)) : [];
  if (fresh.length === 0) return;
  for (const name of fresh) told.add(name);
  const listed = fresh.slice(0, MOST_TOLD).map((name) => quote(name));
  const more = told.size < MOST_TOLD ? '' : ', and so is any other unknown name';
  warn(line, `${listed.join(', ')} ${fresh.length > 1 ? 'are' : 'is'} ignored${more}`);
}

/** What stands beside the fields, by the user's own names. */
export function othersOf(entries: readonly Entry[]): Map<string, string> | undefined {
  let others: Map<string, string> | undefined;
  for (const { name, role, value } of entries) {
    if (!isField(role) && (name || value)) (others ??= new Map()).set(name, textOf(value));
  }
  return others;
}

/** The case that entries make, without its `others`. Throws an `InputError` if they make none. */
export function assemble(reading: Reading, entries: readonly Entry[], line: number): ReadCase {
  const { puzzle, defaults } = reading;
  const fields: Record<string, Value> = {};
  const claims: Partial<Record<Exclude<Role, Field>, Entry>> = {};
  /** The items of a list may come in several entries. */
  const items: string[] = [];
  for (const entry of entries) {
    const { role, value } = entry;
    if (role === undefined || value === null) continue;
    if (role === 'expected') refuseTwoAnswers(claims.expected, entry);
    if (!isField(role)) claims[role] = entry;
    else if (isList(role)) for (const item of valueOf(role, value)) items.push(item);
    else if (Object.hasOwn(fields, role.name)) throw new InputError(`${role.name} is given twice`);
    else fields[role.name] = valueOf(role, value);
  }

  for (const field of puzzle.fields) {
    const { name } = field;
    if (isList(field)) {
      checkLength(field, items.length, claims.count);
      fields[name] = items;
    } else if (!isSetting(field) && !Object.hasOwn(fields, name)) {
      const value = defaults[name];
      if (value === undefined)
        throw new MissingField(`${name} is missing: a case is ${usageOf(puzzle)}`, name);
      fields[name] = value;
    }
  }

  const record: ReadCase = { line, fields };
  const { expected, answer, output, moves } = claims;
  const claim =
    expected ??
    answer ??
    (output && ignoredAmong(entries).includes(output.name) ? undefined : output);
  if (claim) record.expected = expectedText(textOf(claim.value));
  if (claim && claim === output) warnOfAnswer(reading, line, quote(output.name));
  if (moves)
    record.moves = Array.isArray(moves.value) ? moves.value : splitWords(textOf(moves.value));
  return record;
}

/** Checking only one of two different answers would pass the other unseen. */
function refuseTwoAnswers(first: Entry | undefined, second: Entry): void {
  if (!first) return;
  const [one, other] = [first, second].map(({ value }) => expectedText(textOf(value)));
  if (one !== other)
    throw new InputError(`expected is given twice, as ${quote(one)} and as ${quote(other)}`);
}

function checkLength({ name }: Field, length: number, count: Entry | undefined): void {
  if (length > MAX_ITEMS) throw tooManyItems(name);
  if (!count || Number(readInteger(count.name, textOf(count.value))) === length) return;
  throw new InputError(
    `the case counts ${quote(count.value)} ${name}, but has ${plural(length, 'value')} for them`,
  );
}
