import { InputError, type Field } from '@puzzles/engine';
import { isList, lineFields, type Schema } from '../../case';
import { isField, rolesOf, type Role } from '../names';
import { cellsOf, DELIMITERS, type Delimiter } from './rows';

export interface Column {
  name: string;
  role: Role | undefined;
}

/** A row that names fields of the puzzle. */
export interface Header {
  /** Where it stands among the lines that were searched. */
  index: number;
  delimiter: Delimiter;
  columns: Column[];
  /** The fields of the plain line that it does not name. */
  missing: Field[];
}

const LONGEST_HEADER = 2 ** 21;

/** Cells with no name after a list's column are more of the list, as in `start,goal,holes,,`. */
function columnsOf(names: string[], roleOf: (name: string) => Role | undefined): Column[] {
  let list: Field | undefined;
  const taken = new Set<string>();
  return names.map((given, index) => {
    const role = given === '' ? list : roleOf(given);
    list = isField(role) && isList(role) ? role : undefined;
    const name = taken.has(given) ? `${given} (column ${index + 1})`.trim() : given;
    taken.add(name);
    return { name, role };
  });
}

/** The row among `lines` that names the most fields; of equals, the first. */
export function findHeader(puzzle: Schema, lines: readonly string[]): Header | undefined {
  const roleOf = rolesOf(puzzle);
  const needed = lineFields(puzzle);
  let best: Header | undefined;
  for (const [index, text] of lines.entries()) {
    if (text.length > LONGEST_HEADER || !/\p{L}/u.test(text)) continue;
    for (const delimiter of DELIMITERS) {
      const columns = columnsOf(cellsOf(text, delimiter) ?? [], roleOf);
      const missing = needed.filter((field) => !columns.some(({ role }) => role === field));
      if (missing.length >= (best?.missing ?? needed).length) continue;
      if (columns.length < Math.min(2, needed.length)) continue;
      // A sentence names the fields too, but among many other words.
      const unknown = columns.filter(({ role }) => role === undefined).length;
      const isSentence = unknown * 2 >= columns.length || /[=:"]/.test(text);
      if (delimiter === ' ' && (isSentence || missing.some((field) => !isList(field)))) continue;
      best = { index, delimiter, columns, missing };
      if (missing.length === 0) return best;
    }
  }
  return best;
}

/** Refuses a header under which no row could be read as it was meant. */
export function checkHeader({ columns, missing }: Header, line: number): void {
  const absent = missing.find((field) => !isList(field));
  if (absent) {
    throw new InputError(`line ${line}: the header has no column named ${absent.name}`);
  }
  const singles = columns.flatMap(({ role }) => (isField(role) && !isList(role) ? [role] : []));
  const repeated = singles.find((field, index) => singles.indexOf(field) !== index);
  if (repeated) {
    throw new InputError(`line ${line}: the header has two columns for ${repeated.name}`);
  }
}
