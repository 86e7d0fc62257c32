/** Finds the row of a table that names the puzzle's fields. */
import type { Field } from '@puzzles/engine';
import { isList } from '../../case';
import { Refusal } from '../../refusal';
import { neededFields, type Line, type Reading } from '../form';
import { isField, isListField, type Role } from '../names';
import { unwrapCell } from '../unwrap/marks';
import { cellsOf, DELIMITERS, type Delimiter } from './rows';

export interface Column {
  name: string;
  role: Role | undefined;
}

/** A row that names fields of the puzzle. */
export interface Header extends Line {
  delimiter: Delimiter;
  columns: Column[];
  /** The fields that a case needs, and it does not name. */
  missing: Field[];
  /** How it was read where it could be read in two ways. */
  warning?: string;
}

/** Enough to number a column for each item of the longest list. */
const LONGEST_HEADER = 1_500_000;
/** `board, hand = todo.pop()`, `solve(board, hand)` and `board = ""` name fields, but as code does. */
const CODE = /^[\w\s,]+=(?!\s*-?\d+\))|^[^()]*\)|\([^()]*$|^\s*\(.*\),?\s*$/;
const CALL = /\w\([^()]*$/;

/** Cells with no name after a list's column are more of the list, as in `start,goal,holes,,`. */
function columnsOf({ roleOf }: Reading, names: readonly string[]): Column[] {
  let list: Field | undefined;
  const taken = new Set<string>();
  return names.map((given, index) => {
    const role = given === '' ? list : roleOf(unwrapCell(given));
    list = isListField(role) ? role : undefined;
    const name = taken.has(given) ? `${given} (column ${index + 1})`.trim() : given;
    taken.add(name);
    return { name, role };
  });
}

/** Whether words between spaces are a sentence, which names the fields among many other words. */
function isSentence({ text, columns, missing }: Header): boolean {
  const unknown = columns.filter(({ role }) => role === undefined).length;
  return unknown * 2 >= columns.length || /[=:]/.test(text) || !missing.every(isList);
}

/** The row among `lines` that names the most fields; of equals, the first. */
export function findHeader(
  reading: Reading,
  lines: readonly Line[],
  delimiters: readonly Delimiter[] = DELIMITERS,
): Header | undefined {
  const needed = neededFields(reading);
  let best: Header | undefined;
  for (const { text, line } of lines) {
    if (text.length > LONGEST_HEADER || !/\p{L}/u.test(text)) continue;
    for (const delimiter of delimiters) {
      const columns = columnsOf(reading, cellsOf(text, delimiter) ?? []);
      const missing = needed.filter((field) => !columns.some(({ role }) => role === field));
      if (missing.length >= (best?.missing ?? needed).length) continue;
      if (columns.length < Math.min(2, needed.length)) continue;
      if (columns.some(({ name, role }) => (isField(role) ? CODE : CALL).test(name))) continue;
      const header = { text, line, delimiter, columns, missing };
      if (delimiter === ' ' && isSentence(header)) continue;
      best = header;
      if (missing.length === 0) return best;
    }
  }
  return best;
}

/** A quick test that a header passes, and nearly every row fails: it has the first field's name. */
export function headerTest(reading: Reading): (text: string) => boolean {
  const [{ name, aliases = [] }] = neededFields(reading);
  const starts = [name, ...aliases].map((one) => /^\p{L}{0,4}/u.exec(one)?.[0]);
  const pattern = new RegExp(starts.join('|'), 'i');
  return (text) => pattern.test(text);
}

/** Why no row under a header could be read as it was meant, if none could. */
export function faultOf({ columns, missing, line }: Header): Refusal | undefined {
  const absent = missing.find((field) => !isList(field))?.name;
  if (absent !== undefined) {
    return new Refusal(`the header has no column named ${absent}`, { field: absent }, line);
  }
  const singles = columns.flatMap(({ role }) => (isField(role) && !isList(role) ? [role] : []));
  const repeated = singles.find((field, index) => singles.indexOf(field) !== index);
  return repeated && new Refusal(`the header has two columns for ${repeated.name}`, {}, line);
}
