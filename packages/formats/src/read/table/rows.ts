/** Cuts the lines of a table into rows and cells. */
import Papa, { type ParseResult } from 'papaparse';
import { MAX_CASE_LENGTH } from '../../case';
import type { Line, LineReader } from '../reading';

/** A space stands for any run of white space. */
export const DELIMITERS = ['\t', ';', ',', '|', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** A quote that stays open for more lines than this is taken for a mistake. */
const MOST_LINES_IN_A_ROW = 200;

/** White space, but for a hard space that groups digits. */
const SPACES = /(?:[^\S\u00a0\u2009\u202f]|(?<!\d)\s|\s(?!\d{3}(?!\d)))+/g;
const QUOTED = /"[^"]*(?:""[^"]*)*"?/.source;
/** A list, or a list of lists. */
const LIST = /[[{](?=\s*[-+\d"'[\]{}])[^[\]{}]*(?:[[{][^[\]{}]*[\]}][^[\]{}]*)*[\]}]/.source;

/** By delimiter: the parser, and the cells that people type as CSV does not allow. */
const DIALECTS = DELIMITERS.map((delimiter) => ({
  parser: new Papa.Parser({ delimiter, newline: '\n' }),
  typed: new RegExp(
    `(?<=^|[${delimiter}]) *(?:(${QUOTED})|(${LIST})(?= *(?:[${delimiter}]|$)))`,
    'g',
  ),
}));

/** People put spaces before a quote, and no quotes around a list in brackets. */
function asCsv(_: string, quoted: string | undefined, list: string): string {
  return quoted ?? `"${list.replaceAll('"', '""')}"`;
}

/** The cells of a row, trimmed. A quote may be still `open`, or `broken` by text after it. */
function parseRow(given: string, delimiter: Delimiter): string[] | 'open' | 'broken' {
  const { parser, typed } = DIALECTS[DELIMITERS.indexOf(delimiter)];
  const row = delimiter === ' ' ? given.trim().replace(SPACES, ' ') : given;
  const text = /["[{]/.test(row) ? row.replace(typed, asCsv).replace(/(?<! ) +$/, '') : row;
  const { data, errors } = parser.parse(text, 0, false) as ParseResult<string[]>;
  if (errors.length > 0) return errors[0].code === 'MissingQuotes' ? 'open' : 'broken';
  return data.at(0)?.map((cell) => cell.trim()) ?? [];
}

/** The cells of a row on one line, or none if its quotes are not in order. */
export function cellsOf(text: string, delimiter: Delimiter): string[] {
  const cells = parseRow(text, delimiter);
  return typeof cells === 'string' ? [] : cells;
}

/**
 * Joins lines into rows. A stray quote must not swallow the rest of the file, so it spoils its own
 * line, whose `cells` are undefined, and the lines after it are read again.
 */
export function rowReader(
  delimiter: Delimiter,
  onRow: (cells: string[] | undefined, first: Line) => void,
): Required<Pick<LineReader, 'read' | 'flush'>> & { isOpen(): boolean } {
  const lines: Line[] = [];

  function giveUpFirstLine(): void {
    const [first, ...rest] = lines.splice(0);
    onRow(undefined, first);
    for (const { text, line } of rest) read(text, line);
  }

  function read(text: string, line: number): void {
    const row = lines.push({ text, line }) > 1 ? lines.map((one) => one.text).join('\n') : text;
    const fits = lines.length <= MOST_LINES_IN_A_ROW && row.length <= MAX_CASE_LENGTH;
    const cells = fits ? parseRow(row, delimiter) : 'broken';
    if (cells === 'broken') giveUpFirstLine();
    else if (cells !== 'open') onRow(cells, lines.splice(0)[0]);
  }

  return {
    read,
    isOpen: () => lines.length > 0,
    flush() {
      while (lines.length > 0) giveUpFirstLine();
    },
  };
}
