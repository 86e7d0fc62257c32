/** Finds the row of a table that names the puzzle's fields. */
import type { Field } from '@puzzles/engine';
import { isList } from '../../case';
import { Refusal } from '../../refusal';
import { numberingWarning } from '../lines/plain';
import { isField, isListField, type Role } from '../names';
import { neededFields, type Line, type Reading } from '../reading';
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
  /** The first column is an index, to which the header gave no name. */
  hasIndex?: boolean;
  /** How it was read where it could be read in two ways. */
  warning?: string;
}

/** Enough to number a column for each item of the longest list. */
const LONGEST_HEADER = 1_500_000;
/** `board, hand = todo.pop()`, `solve(board, hand)` and `board = ""` name fields, but as code does. */
const CODE = /^[\w\s,]+=(?!\s*-?\d+\))|^[^()]*\)|\([^()]*$|^\s*\(.*\),?\s*$|:\s*[[{]/;
const CALL = /\w\([^()]*$/;

/** Cells with no name after a list's column are more of the list, as in `start,goal,holes,,`. */
function columnsOf({ roleOf }: Reading, names: readonly string[]): Column[] {
  let list: Field | undefined;
  const taken = new Set<string>();
  return names.map((given, index) => {
    const role = given === '' ? list : roleOf(unwrapCell(given));
    list = isListField(role) ? role : undefined;
    const name = given && taken.has(given) ? `${given} (column ${index + 1})` : given;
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
  let bestRoles = 0;
  for (const { text, line } of lines) {
    if (text.length > LONGEST_HEADER || !/\p{L}/u.test(text)) continue;
    for (const delimiter of delimiters) {
      const columns = columnsOf(reading, cellsOf(text, delimiter));
      const missing = needed.filter((field) => !columns.some(({ role }) => role === field));
      const roles = columns.filter(({ role }) => role).length;
      // A lone field is named whichever the delimiter, so the other names must tell which it is.
      const isRicher = best?.line === line && missing.length === 0 && roles > bestRoles;
      if (missing.length >= (best?.missing ?? needed).length && !isRicher) continue;
      if (columns.length < Math.min(2, needed.length) || /^[^,;|\t]*:\s*$/.test(text)) continue;
      if (columns.some(({ name, role }) => (isField(role) ? CODE : CALL).test(name))) continue;
      const header = { text, line, delimiter, columns, missing };
      if (delimiter !== ' ' || !isSentence(header)) [best, bestRoles] = [header, roles];
    }
    if (best?.missing.length === 0) break;
  }
  return best;
}

/** Why no row under a header could be read as it was meant, if none could. */
export function faultOf({ columns, missing, line }: Header): Refusal | undefined {
  const absent = missing.find((field) => !isList(field))?.name;
  if (absent !== undefined)
    return new Refusal(`the header has no column named ${absent}`, { field: absent }, line);
  const singles = columns.flatMap(({ role }) => (isField(role) && !isList(role) ? [role] : []));
  const repeated = singles.find((field, index) => singles.indexOf(field) !== index);
  return repeated && new Refusal(`the header has two columns for ${repeated.name}`, {}, line);
}

/** Gives a function that finds a usable header in a line. Most lines fail its first, quick test. */
export function headerFinder(
  reading: Reading,
  delimiters: readonly Delimiter[],
): (row: Line) => Header | undefined {
  const [{ name, aliases = [] }] = neededFields(reading);
  const starts = [name, ...aliases].map((one) => /^\p{L}{0,4}/u.exec(one)?.[0]);
  const hasName = new RegExp(starts.join('|'), 'i');
  return (row) => {
    const header = hasName.test(row.text) ? findHeader(reading, [row], delimiters) : undefined;
    return header && !faultOf(header) ? header : undefined;
  };
}

/** Whether the rows may begin with an index, which only several of them can show. */
export function mayHideIndex({ columns, delimiter }: Header, row: string): boolean {
  if (!columns[0].role) return delimiter === ' ';
  const cells = cellsOf(row, delimiter);
  return isField(columns[0].role) && cells.length > columns.length && /^[01]$/.test(cells[0]);
}

/** In `# start goal holes`, the `#` is a comment marker, unless the rows are numbered under it. */
function withoutMarker(header: Header, rows: readonly string[]): Header {
  const { columns } = header;
  const isWide = rows.some((row) => cellsOf(row, ' ').length >= columns.length);
  if (isWide && !isListField(columns.at(-1)?.role)) return header;
  const numbers = rows.map((row) => parseInt(row));
  const steps = numbers.filter((number, at) => number === numbers[at - 1] + 1).length;
  if (isWide && (rows.length === 1 ? numbers[0] <= 1 : steps * 2 >= rows.length - 1))
    return { ...header, warning: 'the first cell of each row is read as its number' };
  return { ...header, columns: columns.slice(1) };
}

/** The header as its rows show it. R and pandas write a number before each, and no name for it. */
export function fittedTo(rows: readonly string[], header: Header): Header {
  const { text, columns, delimiter } = header;
  const [row = ''] = rows;
  if (delimiter === ' ' && /^(?:#|\/\/|%)$/.test(columns[0].name))
    return withoutMarker(header, rows);
  // In a printed data frame, the index ends before the first name begins.
  const isPrinted =
    delimiter === ' ' && (/^\S+(?=\s)/.exec(row)?.[0].length ?? Infinity) < text.search(/\S/);
  // R quotes the index. Under a last column that is a list, a row of quoted cells may be any length.
  const quoted = isListField(columns.at(-1)?.role) ? /^"\d+"(?!\s*[,;|]?\s*")/ : /^"\d+"/;
  if (isPrinted || (quoted.test(row) && cellsOf(row, delimiter).length === columns.length + 1)) {
    const warning =
      'the first cell of each row is read as its index, for which the header has no name';
    return {
      ...header,
      columns: [{ name: 'index', role: undefined }, ...columns],
      hasIndex: true,
      warning,
    };
  }
  const isDoubtful = columns[0].role !== undefined && mayHideIndex(header, row);
  return { ...header, warning: isDoubtful ? numberingWarning(rows, columns[0].name) : undefined };
}
