/** Cuts the lines of a table into rows and cells. */
import { MAX_CASE_LENGTH } from '../../case';
import { MAX_ITEMS } from '../../grammar/list';
import type { Line, LineReader } from '../form';

/** A space stands for any run of white space. */
export const DELIMITERS = ['\t', ';', ',', '|', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** A row is cut no further than this, so that a huge one is refused before it is split. */
export const MOST_CELLS = 2 * MAX_ITEMS;
/** A quote that stays open for more lines than this is taken for a mistake. */
const MOST_LINES_IN_A_ROW = 200;

/** A list in brackets is one cell, even without quotes around it. */
const LIST = /[[{][\d\s,;+-]*[\]}]/y;
/** White space, but for a hard space that groups digits. */
const SPACE = /[^\S\u00a0\u2009\u202f]|(?<!\d)\s|\s(?!\d{3}(?!\d))/g;

/** A row that is being scanned. */
interface Row {
  cells: string[];
  /** What has come of a quoted cell whose closing quote has not. */
  quoted?: string;
}

function endOfCell(text: string, from: number, delimiter: Delimiter): number {
  if (delimiter === ' ') {
    SPACE.lastIndex = from;
    return SPACE.exec(text)?.index ?? text.length;
  }
  const end = text.indexOf(delimiter, from);
  return end < 0 ? text.length : end;
}

/** Where the quote that closes a cell stands, or -1. Two quotes in a row are one of its characters. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Adds a line's cells to `row`. Gives false if text follows a closing quote. */
function scan(text: string, delimiter: Delimiter, row: Row): boolean {
  const padding = delimiter === ' ' ? /\s/ : / /;
  for (let at = 0; at <= text.length && row.cells.length <= MOST_CELLS; at++) {
    if (row.quoted === undefined) {
      while (padding.test(text.charAt(at))) at++;
      if (delimiter === ' ' && at === text.length) break;
      if (text[at] !== '"') {
        LIST.lastIndex = at;
        const end = endOfCell(text, LIST.test(text) ? LIST.lastIndex : at, delimiter);
        row.cells.push(text.slice(at, end).trim());
        at = end;
        continue;
      }
      row.quoted = '';
      at++;
    }
    const close = closingQuote(text, at);
    if (close < 0) {
      row.quoted += `${text.slice(at)}\n`;
      break;
    }
    row.cells.push((row.quoted + text.slice(at, close)).replaceAll('""', '"').trim());
    row.quoted = undefined;
    at = endOfCell(text, close + 1, delimiter);
    if (text.slice(close + 1, at).trim() !== '') return false;
  }
  return true;
}

/** The cells of a row on one line, trimmed, or undefined if its quotes are not in order. */
export function cellsOf(text: string, delimiter: Delimiter): string[] | undefined {
  if (delimiter !== ' ' && !/["[{]/.test(text)) {
    return text.split(delimiter, MOST_CELLS + 1).map((cell) => cell.trim());
  }
  const row: Row = { cells: [] };
  return scan(text, delimiter, row) && row.quoted === undefined ? row.cells : undefined;
}

/**
 * Joins lines into rows. A CSV library lets a stray quote swallow the rest of the file; here it
 * spoils its own line, whose `cells` are undefined, and the lines after it are read again.
 */
export function rowReader(
  delimiter: Delimiter,
  onRow: (cells: string[] | undefined, first: Line) => void,
): Required<Pick<LineReader, 'read' | 'flush'>> {
  let lines: Line[] = [];
  let row: Row = { cells: [] };
  let length = 0;

  function restart(): Line[] {
    const taken = lines;
    lines = [];
    row = { cells: [] };
    length = 0;
    return taken;
  }

  function giveUpFirstLine(): void {
    const [first, ...rest] = restart();
    onRow(undefined, first);
    for (const { text, line } of rest) read(text, line);
  }

  function read(text: string, line: number): void {
    if (lines.length === 0 && !text.includes('"')) {
      onRow(cellsOf(text, delimiter), { text, line });
      return;
    }
    lines.push({ text, line });
    length += text.length;
    const fits = lines.length <= MOST_LINES_IN_A_ROW && length <= MAX_CASE_LENGTH;
    if (!fits || !scan(text, delimiter, row)) giveUpFirstLine();
    else if (row.quoted === undefined) onRow(row.cells, restart()[0]);
  }

  return {
    read,
    flush() {
      while (lines.length > 0) giveUpFirstLine();
    },
  };
}
