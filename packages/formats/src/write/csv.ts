import type { Fields } from '@puzzles/engine';
import Papa from 'papaparse';
import { lineFields, type Schema } from '../case';
import { escapeControls } from '@puzzles/engine/solver';

/** What a cell is made from. A list is written with spaces between its items. */
export type Cell = Fields[string] | null;

const FORMULA = /^\s*[=+\-@＝＋－＠]|^\t/;
const NUMBER = /^[+-]?\d+(?:[.,]\d+)?$/;

function textOf(cell: Cell): string {
  const text = escapeControls(
    typeof cell === 'object' ? (cell?.join(' ') ?? '') : String(cell ?? ''),
  );
  return FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
}

/** One row of CSV. Text that a spreadsheet would run gets a `'` before it; numbers stay numbers. */
export function formatCsvRow(cells: readonly Cell[]): string {
  // A spreadsheet set to split at these would otherwise find a new cell, and a formula, after one.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return Papa.unparse([cells.map(textOf)], { quotes });
}

/** The cells of a case's fields, in the puzzle's order. */
export function fieldCells(puzzle: Schema, fields: Fields): Cell[] {
  const cells = puzzle.fields.map((field) => fields[field.name] ?? field.default);
  // A row of empty fields reads as no case, so the empty case spells its first.
  const isEmpty = lineFields(puzzle).every(({ name }) => fields[name] === '');
  return isEmpty ? cells.with(0, '""') : cells;
}
