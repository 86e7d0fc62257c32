/** R and pandas write a number before each row, and no name for it in the header. */
import type { Line } from '../form';
import { areNumbered, numberedWarning } from '../lines/numbering';
import { isField, isListField } from '../names';
import type { Header } from './header';
import { cellsOf } from './rows';

/** A printed data frame: the row's first cell ends before the header's first name begins. */
function standsLeftOfHeader({ text, delimiter }: Header, row: string): boolean {
  const first = /^\S+(?=\s)/.exec(row)?.[0];
  return delimiter === ' ' && first !== undefined && first.length < text.search(/\S/);
}

/** R's `write.table`: a quoted number, and then a cell for each name. */
function beginsQuoted({ columns, delimiter }: Header, row: string): boolean {
  if (!/^"\d+"/.test(row) || cellsOf(row, delimiter)?.length !== columns.length + 1) return false;
  // Under a last column that is a list, a row that quotes every cell may be as long as it likes.
  return !isListField(columns.at(-1)?.role) || !/^"\d+"\s*[,;|]?\s*"/.test(row);
}

/** Whether a row may begin with an index that nothing but the rows below it would show. */
export function mayHideIndex({ columns, delimiter }: Header, { text }: Line): boolean {
  const cells = cellsOf(text, delimiter) ?? [];
  return isField(columns[0].role) && cells.length > columns.length && /^[01]$/.test(cells[0]);
}

/** The header with a column for the index, if the first of the rows under it shows one. */
export function withRowIndex(header: Header, rows: readonly Line[]): Header {
  if (rows.length === 0) return header;
  if (standsLeftOfHeader(header, rows[0].text) || beginsQuoted(header, rows[0].text)) {
    return {
      ...header,
      columns: [{ name: 'index', role: undefined }, ...header.columns],
      warning: 'the first cell of each row is read as its index, for which the header has no name',
    };
  }
  const isDoubtful = mayHideIndex(header, rows[0]) && areNumbered(rows);
  return isDoubtful ? { ...header, warning: numberedWarning(header.columns[0].name) } : header;
}

/** In `# start goal holes`, the `#` is a comment marker, unless the rows are numbered under it. */
export function withoutMarker(header: Header, rows: readonly Line[]): Header {
  const { columns, delimiter } = header;
  if (delimiter !== ' ' || !/^(?:#|\/\/|%)$/.test(columns[0].name)) return header;
  const cells = rows.map(({ text }) => cellsOf(text, delimiter) ?? []);
  const numbers = cells.map(([first]) => parseInt(first));
  const steps = numbers.filter((number, at) => number === numbers[at - 1] + 1).length;
  const isNumbered = rows.length === 1 ? numbers[0] <= 1 : steps * 2 >= rows.length - 1;
  const isWide = cells.some(({ length }) => length >= columns.length);
  const isNeeded = isWide && !isListField(columns.at(-1)?.role);
  if (isNeeded) return header;
  if (isNumbered && isWide)
    return { ...header, warning: 'the first cell of each row is read as its number' };
  return { ...header, columns: columns.slice(1) };
}
