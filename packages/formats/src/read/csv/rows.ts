import Papa from 'papaparse';
import { MAX_CASE_LENGTH } from '../../case';
import type { LineReader } from '../form';

/** A space stands for any run of white space. */
export const DELIMITERS = ['\t', ';', ',', '|', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** A quote that stays open for more lines than this is taken for a mistake. */
const MOST_LINES_IN_A_ROW = 200;

/** The cells of a row, trimmed, or undefined if its quotes are not in order. */
export function cellsOf(row: string, delimiter: Delimiter): string[] | undefined {
  const text =
    delimiter === ' ' ? row.trim().replace(/("[^"]*")|\s+/g, (_, q?: string) => q ?? ' ') : row;
  if (!text.includes('"')) return text.split(delimiter).map((cell) => cell.trim());
  // People type a space after the delimiter, which would make a quote after it a part of the cell.
  const spaceBeforeQuote = new RegExp(`("[^"]*")|(?<=^|[${delimiter}]) +(?=")`, 'g');
  const tight = delimiter === ' ' ? text : text.replace(spaceBeforeQuote, '$1');
  // Papa Parse allows spaces after a closing quote only before a delimiter, so one more ends the row.
  const { data, errors } = Papa.parse<string[]>(tight + delimiter, { delimiter, newline: '\n' });
  if (errors.length > 0 || data.length !== 1) return undefined;
  return data[0].slice(0, -1).map((cell) => cell.trim());
}

/** Whether a line stops inside a quoted cell. Only a quote at the start of a cell opens one. */
function endsInQuotes(text: string, delimiter: Delimiter, inQuotes: boolean): boolean {
  let inside = inQuotes;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
    if (inside) {
      if (text[at + 1] === '"') at++;
      else inside = false;
    } else {
      let before = at - 1;
      while (delimiter !== ' ' && text[before] === ' ') before--;
      inside = before < 0 || text[before] === delimiter;
    }
  }
  return inside;
}

/**
 * Joins lines into rows. A CSV parser alone lets a stray quote swallow the rest of the file; here it
 * spoils its own line, whose `cells` are undefined, and the lines after it are read again.
 */
export function rowReader(
  delimiter: Delimiter,
  onRow: (cells: string[] | undefined, line: number) => void,
): Required<Omit<LineReader, 'pause'>> {
  let open: { text: string; line: number }[] = [];
  let length = 0;

  function giveUpFirstLine(): void {
    const [first, ...rest] = open;
    open = [];
    onRow(undefined, first.line);
    for (const { text, line } of rest) read(text, line);
  }

  function read(text: string, line: number): void {
    const inQuotes = endsInQuotes(text, delimiter, open.length > 0);
    if (open.length === 0 && !inQuotes) {
      onRow(cellsOf(text, delimiter), line);
      return;
    }
    length = (open.length === 0 ? 0 : length) + text.length;
    open.push({ text, line });
    if (open.length > MOST_LINES_IN_A_ROW || length > MAX_CASE_LENGTH) {
      giveUpFirstLine();
    } else if (!inQuotes) {
      const cells = cellsOf(open.map((part) => part.text).join('\n'), delimiter);
      if (cells) onRow(cells, open.splice(0)[0].line);
      else giveUpFirstLine();
    }
  }

  return {
    read,
    flush() {
      while (open.length > 0) giveUpFirstLine();
    },
  };
}
