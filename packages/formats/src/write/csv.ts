import type { Field } from '@puzzles/engine';
import { escapeControls, typedField } from '@puzzles/engine/solver';
import { lineFields, type Schema } from '../case';

/** What a cell is made from. A list is written with spaces between its items. */
export type Cell = string | number | readonly string[] | null | undefined;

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

/** A typed list is JSON. So is a typed string whose ends a reader of cells would take off. */
function cellOf(field: Field, value: unknown): Cell {
  const needsJson = typeof value === 'string' ? /^[\s'=<`*]|\s$/.test(value) : Array.isArray(value);
  return needsJson && typedField(field) ? JSON.stringify(value) : (value as Cell);
}

/** The cells of a case, as `format` or `caseJson` gives it, in the order of the puzzle's fields. */
export function fieldCells(puzzle: Schema, values: Readonly<Record<string, unknown>>): Cell[] {
  const cells = puzzle.fields.map((field) => cellOf(field, values[field.name] ?? field.default));
  // A row of empty fields reads as no case, so the empty case spells its first.
  const isEmpty = lineFields(puzzle).every(({ name }) => values[name] === '');
  return isEmpty ? cells.with(0, '""') : cells;
}
