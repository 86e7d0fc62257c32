import type { Fields } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import { lineFields, type Schema } from '../case';

/** What a cell is made from. A list is written with spaces between its items. */
export type Cell = Fields[string] | null;

const FORMULA = /^\s*[=+\-@＝＋－＠]|^\t/;
/**
 * A spreadsheet that splits at another separator does not see a cell's quotes, since they stand in
 * the middle of what it takes for a cell. It finds a new one after each of these marks.
 */
const INNER_FORMULA = /([;|\t\n][ "]*)(?=[=+\-@＝＋－＠])/g;
const NUMBER = /^[+-]?\d+(?:[.,]\d+)?$/;
const NEEDS_QUOTES = /[",;|\t\n\ufeff]|^ | $/;

function textOf(cell: Cell): string {
  const given = typeof cell === 'object' ? (cell?.join(' ') ?? '') : String(cell ?? '');
  const safe = escapeControls(given);
  const text = FORMULA.test(safe) && !NUMBER.test(safe) ? `'${safe}` : safe;
  if (!NEEDS_QUOTES.test(text)) return text;
  return `"${text.replace(INNER_FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** One row of CSV. Text that a spreadsheet would run gets a `'` before it; numbers stay numbers. */
export function formatCsvRow(cells: readonly Cell[]): string {
  return cells.map(textOf).join(',');
}

/** The cells of a case's fields, in the puzzle's order. */
export function fieldCells(puzzle: Schema, fields: Fields): Cell[] {
  const cells = puzzle.fields.map((field) => fields[field.name] ?? field.default);
  // A row of empty fields reads as no case, so the empty case spells its first.
  const isEmpty = lineFields(puzzle).every(({ name }) => fields[name] === '');
  return isEmpty ? cells.with(0, '""') : cells;
}
