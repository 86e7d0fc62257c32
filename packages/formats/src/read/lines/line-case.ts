/** Makes a case of the values on one line, or on a few. */
import { InputError, type Field } from '@puzzles/engine';
import { quote, typedField } from '@puzzles/engine/solver';
import { isList, lineFields, nestingOf, type CaseRecord, type ReadCase } from '../../case';
import { isNumeric, usageOf } from '../../grammar/fields';
import { readAnswer } from '../../grammar/number';
import { assemble, keptWhole, warnOfAnswer, withExpected, type Entry } from '../assemble';
import { isListField } from '../names';
import { attempt, type Reading } from '../reading';
import { REMARK, scanLiterals, type Literal } from './literals';
import { joinGroups, refuseCutNumbers } from './separators';

/** The values of a line. Throws an `InputError` where it is unclear what they are. */
export function literalsOf({ puzzle, roleOf }: Reading, text: string): Literal[] {
  const order = lineFields(puzzle);
  const listName = order.find(isList)?.name ?? 'values';
  if (!isNumeric(puzzle)) return scanLiterals(text, listName, order.some(nestingOf));
  const literals = scanLiterals(joinGroups(text), listName, false);
  const scalars = order.filter((field) => !isList(field)).length;
  refuseCutNumbers(literals, scalars, (name) => isListField(roleOf(name)));
  return literals;
}

/** Whether a literal is all of a list, so that what follows it is no item. */
function isWholeList({ shape, text }: Literal): boolean {
  return shape === 'list' || (shape === 'quoted' && /^$|\d[ ,;]+-?\d/.test(text));
}

function valueOf(field: Field, { shape, text, value }: Literal): unknown {
  const { name } = field;
  if (shape === 'empty') throw new InputError(`${name} is empty`, name);
  if (nestingOf(field) > 0 && shape === 'bare')
    throw new InputError(`${name} must be a list in brackets, not ${quote(text)}`, name);
  // The puzzle reads the escapes of a typed string.
  if (shape === 'quoted' && typedField(field) && !value && text.includes('\\')) return `"${text}"`;
  if (value !== undefined && value !== null) return keptWhole(field, value);
  return shape === 'list' && !isList(field) && nestingOf(field) === 0 ? [] : text;
}

/** Takes a field's values from the front of `queue`. A list without brackets takes all. */
function take(field: Field, queue: Literal[]): unknown {
  if (!isList(field) || isWholeList(queue[0])) return valueOf(field, queue.splice(0, 1)[0]);
  const items = queue.splice(0).filter(({ shape, value }) => shape !== 'empty' || value === null);
  const list = items.find((item) => isWholeList(item) && item.text !== '');
  if (list && items.length > 1)
    throw new InputError(`there is one value too many before the list ${quote(list.text)}`);
  return list?.text ?? items.map(({ text }) => text).filter(Boolean);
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
    if (role === undefined || role === 'moves' || role === 'count')
      throw new InputError(`${quote(name)} is no field of this puzzle`);
    const key = role === 'answer' || role === 'output' ? 'expected' : role;
    if (named.has(key)) throw new InputError(`${name} is given twice`);
    const values = [literal];
    named.set(key, values);
    open = key !== REMARK && isListField(key) && !isWholeList(literal) ? values : unnamed;
  }
  return { named, unnamed };
}

/** The case that literals make: by name where they have names, and else by their order. */
export function caseOfLiterals(reading: Reading, literals: Literal[], line: number): ReadCase {
  const { puzzle } = reading;
  const { named, unnamed } = sortByName(reading, literals);
  const order = lineFields(puzzle);
  const entries: Entry[] = [];
  for (const role of puzzle.fields) {
    const queue = named.get(role) ?? (order.includes(role) ? unnamed : []);
    if (queue.length > 0) entries.push({ name: role.name, role, value: take(role, queue) });
  }
  const record = assemble(reading, entries, line);

  let expected = named.get('expected')?.[0].text;
  const surplus = unnamed.filter(({ shape }) => shape !== 'empty');
  if (surplus.length > 0) {
    const [{ text }] = surplus;
    const isAnswer = surplus.length === 1 && readAnswer(text) !== undefined;
    // Quotes or brackets show where the case ends, as in the tuple `("G", "GG", 2)`.
    const isUnmarked = literals[literals.indexOf(unnamed[0]) - 1]?.shape === 'bare';
    if (!isAnswer || expected !== undefined || isUnmarked) {
      const hint = isAnswer ? '; write => before an expected answer' : '';
      throw new InputError(
        `${quote(text)} is one value too many: a case is ${usageOf(puzzle)}${hint}`,
      );
    }
    warnOfAnswer(reading, line);
    expected = text;
  }
  const remark = named.get(REMARK)?.[0].text;
  if (remark !== undefined) record.others = new Map([['comment', remark]]);
  return expected === undefined ? record : withExpected(record, expected);
}

/** Reads a case that stands on one line: `5 1 3`, `5, 1, {3}`, `"G" "GG" => 2`. */
export function caseOfLine(reading: Reading, text: string, line: number): CaseRecord {
  return attempt(line, () => caseOfLiterals(reading, literalsOf(reading, text), line));
}
