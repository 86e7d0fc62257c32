/**
 * Every typed value as a *table*: rows of numbers, where a character is its place in the alphabet. A
 * list or a string is one row, and a number is one cell. So cases of all types are made by the same code.
 */
import { limitsOf, type TypedField } from '../typed/field';
import { shapeOf } from '../typed/shape';
import type { Value } from '../typed/value';

export type Span = readonly [min: number, max: number];
export type Table = readonly (readonly number[])[];

/** The tables that one field allows. */
export interface Layout {
  name: string;
  /** How many levels of list the value has. */
  depth: number;
  /** Absent for numbers. */
  alphabet?: readonly string[];
  symbols: Span;
  rows: Span;
  columns: Span;
  /** Whether its rows may differ in length. */
  isRagged: boolean;
  isDistinct: boolean;
  tableOf(value: Value): Table;
  valueOf(table: Table): Value;
}

/** A field's value in a case. */
export interface Part {
  layout: Layout;
  table: Table;
}

const ONE: Span = [1, 1];

export function layoutOf(field: TypedField): Layout {
  const { item, levels } = shapeOf(field.type);
  const limits = limitsOf(field);
  const depth = levels.length;
  const alphabet = item === 'character' ? [...new Set(limits.alphabet)] : undefined;
  const columns = [ONE, limits.length, limits.innerLength][depth];

  const symbolOf = (cell: Value): number => alphabet?.indexOf(cell as string) ?? (cell as number);
  const cellOf = (symbol: number): Value => alphabet?.[symbol] ?? symbol;
  const itemsOf = (list: Value): Value[] =>
    Array.isArray(list) ? list : Array.from(list as string);
  const rowOf = (row: Value): number[] => itemsOf(row).map(symbolOf);
  const listOf = (row: readonly number[]): Value =>
    levels.at(-1) === 'string' ? row.map(cellOf).join('') : row.map(cellOf);

  return {
    name: field.name,
    depth,
    alphabet,
    symbols: alphabet ? [0, alphabet.length - 1] : limits.range,
    rows: depth === 2 ? limits.length : ONE,
    columns,
    isRagged: depth === 2 && !field.rectangular && columns[0] < columns[1],
    isDistinct: field.distinct ?? false,
    tableOf: (value) => itemsOf([[[value]], [value], value][depth]).map(rowOf),
    valueOf: (table) =>
      depth === 2 ? table.map(listOf) : depth === 1 ? listOf(table[0]) : cellOf(table[0][0]),
  };
}

export const isWithin = (number: number, [min, max]: Span): boolean =>
  number >= min && number <= max;

export const clamp = (number: number, [min, max]: Span): number =>
  Math.max(min, Math.min(max, number));

export const widthOf = (table: Table): number => table.at(0)?.length ?? 0;

export const cellCount = (table: Table): number => table.reduce((sum, row) => sum + row.length, 0);

/** Up to this many symbols are names, such as wall and floor. */
export const FEW_SYMBOLS = 32;

/** Whether its symbols are amounts, which grow with the size of a case. */
export const isAmount = ({ alphabet, symbols }: Layout): boolean =>
  !alphabet && symbols[1] - symbols[0] >= FEW_SYMBOLS;

/** The symbol that stands for nothing: the first character, 0, or -1 where that is the least. */
export const blankOf = ({ symbols }: Layout): number =>
  symbols[0] === -1 ? -1 : clamp(0, symbols);

/** The table without the items that repeat an earlier one, if the field forbids those. */
export function withoutRepeats({ isDistinct, depth }: Layout, table: Table): Table {
  if (!isDistinct) return table;
  if (depth === 1) return [[...new Set(table[0])]];
  return [...new Map(table.map((row) => [row.join(), row])).values()];
}

/** Whether the table has a shape and symbols that its field allows. */
export function fits({ layout, table }: Part): boolean {
  const { rows, columns, symbols, isRagged } = layout;
  const fitsRow = (row: readonly number[]): boolean =>
    isWithin(row.length, columns) &&
    (isRagged || row.length === table[0].length) &&
    row.every((symbol) => isWithin(symbol, symbols));
  return isWithin(table.length, rows) && table.every(fitsRow);
}
