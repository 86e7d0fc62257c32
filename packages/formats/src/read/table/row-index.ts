/** R and pandas write a number before each row, and no name for it in the header. */
import type { Line } from '../form';
import { isListField } from '../names';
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

/** The header with a column for the index, if the first row under it shows one. */
export function withRowIndex(header: Header, first: Line | undefined): Header {
  if (!first) return header;
  if (!standsLeftOfHeader(header, first.text) && !beginsQuoted(header, first.text)) return header;
  return {
    ...header,
    columns: [{ name: 'index', role: undefined }, ...header.columns],
    warning: 'the first cell of each row is read as its index, for which the header has no name',
  };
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
