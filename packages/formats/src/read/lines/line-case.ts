/** Makes a case of the values on one line, or on a few. */
import { InputError, type Field } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields, type CaseRecord, type ReadCase } from '../../case';
import { isNumeric, readValue, usageOf, type Value } from '../../grammar/fields';
import { readList } from '../../grammar/list';
import { readAnswer } from '../../grammar/number';
import { MissingField } from '../../refusal';
import { takenAsExpected, withExpected } from '../claims';
import { attempt, isValid, type Reading } from '../form';
import { isField, isListField } from '../names';
import { REMARK, scanLiterals, type Literal } from './literals';
import { isCode, isOneCase, isWordy } from './looks';
import { joinGroups, refuseCutNumbers } from './separators';

/** The values of a line. Throws an `InputError` where it is unclear what they are. */
export function literalsOf({ puzzle, roleOf }: Reading, text: string): Literal[] {
  const order = lineFields(puzzle);
  const listName = order.find(isList)?.name ?? 'values';
  if (!isNumeric(puzzle)) return scanLiterals(text, listName);
  const literals = scanLiterals(joinGroups(text), listName);
  const scalars = order.filter((field) => !isList(field)).length;
  refuseCutNumbers(literals, scalars, (name) => isListField(roleOf(name)));
  return literals;
}

/** Whether a literal is all of a list, so that what follows it is no item. */
function isWholeList({ shape, text }: Literal): boolean {
  return shape === 'list' || (shape === 'quoted' && /^$|\d[ ,;]+-?\d/.test(text));
}

/** Takes a field's value from the front of `queue`. A list without brackets takes all. */
function takeValue(field: Field, queue: Literal[]): Value {
  const [first] = queue;
  if (!isList(field)) {
    if (first.shape === 'empty') throw new InputError(`${field.name} is empty`, field.name);
    queue.shift();
    return readValue(field, first.shape === 'list' ? [] : first.text);
  }
  if (isWholeList(first)) return readList(field, queue.splice(0, 1)[0].text);
  const items = queue.splice(0).filter(({ shape }) => shape !== 'empty');
  const list = items.find(isWholeList);
  if (list && list.text !== '' && items.length > 1) {
    throw new InputError(`there is one value too many before the list ${quote(list.text)}`);
  }
  if (list) return items.flatMap(({ text }) => readList(field, text));
  return readValue(
    field,
    items.map(({ text }) => text),
  );
}

/** Sorts literals by name. The bare values after `holes =` belong to it. */
function sortByName({ roleOf }: Reading, literals: readonly Literal[]) {
  const named = new Map<Field | 'expected' | typeof REMARK, Literal[]>();
  const unnamed: Literal[] = [];
  let open = unnamed;
  for (const literal of literals) {
    const { name } = literal;
    if (name === undefined) {
      open.push(literal);
      continue;
    }
    const role = name === REMARK ? name : roleOf(name);
    if (role === undefined || role === 'moves' || role === 'count') {
      throw new InputError(`${quote(name)} is no field of this puzzle`);
    }
    const key = role === 'answer' || role === 'output' ? 'expected' : role;
    if (named.has(key)) throw new InputError(`${name} is given twice`);
    const values = [literal];
    named.set(key, values);
    open = key !== REMARK && isListField(key) && !isWholeList(literal) ? values : unnamed;
  }
  return { named, unnamed };
}

/** The case that literals make: by name where they have names, and else by their order. */
export function caseOfLiterals(
  reading: Reading,
  literals: readonly Literal[],
  line: number,
): ReadCase {
  const { puzzle, defaults } = reading;
  const { named, unnamed } = sortByName(reading, literals);
  const lastGiven = (): Literal | undefined => literals[literals.indexOf(unnamed[0]) - 1];
  const fields: Record<string, Value> = {};
  for (const [field, values] of named) {
    if (field !== REMARK && isField(field)) fields[field.name] = takeValue(field, values);
  }
  for (const field of lineFields(puzzle).filter((one) => !named.has(one))) {
    const value =
      unnamed.length > 0 ? takeValue(field, unnamed) : isList(field) ? [] : defaults[field.name];
    if (value === undefined) {
      throw new MissingField(`${field.name} is missing: a case is ${usageOf(puzzle)}`, field.name);
    }
    fields[field.name] = value;
  }

  let expected = named.get('expected')?.[0].text;
  const surplus = unnamed.find(({ shape }) => shape !== 'empty');
  if (surplus) {
    // Quotes or brackets show where the case ends, as in the tuple `("G", "GG", 2)`.
    const isAnswer = unnamed.length === 1 && readAnswer(surplus.text) !== undefined;
    if (!isAnswer || expected !== undefined || lastGiven()?.shape === 'bare') {
      const hint = isAnswer ? '; write => before an expected answer' : '';
      throw new InputError(
        `${quote(surplus.text)} is one value too many: a case is ${usageOf(puzzle)}${hint}`,
      );
    }
    reading.warnOnce(line, takenAsExpected('the number after each case'));
    expected = surplus.text;
  }
  const remark = named.get(REMARK)?.[0].text;
  const record: ReadCase = { line, fields };
  if (remark !== undefined) record.others = new Map([['comment', remark]]);
  return expected === undefined ? record : withExpected(record, expected);
}

/** Reads a case that stands on one line: `5 1 3`, `5, 1, {3}`, `"G" "GG" => 2`. */
export function caseOfLine(reading: Reading, text: string, line: number): CaseRecord {
  return attempt(line, () => caseOfLiterals(reading, literalsOf(reading, text), line));
}

/**
 * Whether a line is plainly a case. Being valid is not enough where any two words are: a line such
 * as `Week 3` or `return best` is not.
 */
export function looksLikeCase(reading: Reading, text: string): boolean {
  const record = caseOfLine(reading, text, 0);
  if (!record.fields || !isValid(reading, record)) return false;
  if (/["'=]/.test(text)) return true;
  const texts = lineFields(reading.puzzle).filter((field) => field.kind === 'text');
  const values = texts.map(({ name }) => String(record.fields[name])).join(' ');
  return isOneCase(values) && !isWordy(values) && !(/\d/.test(values) && /[a-z]/i.test(values));
}

/** Whether a line is a valid case, and neither a headline nor code. It may still be a word or two. */
export function passesAsCase(reading: Reading, text: string): boolean {
  if (looksLikeCase(reading, text)) return true;
  return isOneCase(text) && !isCode(text) && isValid(reading, caseOfLine(reading, text, 0));
}
