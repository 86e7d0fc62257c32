/** Every case of a small domain. */
import { withoutRepeats, type Layout, type Part, type Span, type Table } from './table';

const numbersIn = ([min, max]: Span): number[] =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index);

/** Each way to take one item from each list. */
const product = <T>(lists: readonly (readonly T[])[]): T[][] =>
  lists.reduce<T[][]>(
    (ways, list) => ways.flatMap((way) => list.map((item) => [...way, item])),
    [[]],
  );

/** Every list of these items whose length is in the span. */
const listsOf = <T>(items: readonly T[], lengths: Span): T[][] =>
  numbersIn(lengths).flatMap((length) => product(Array.from({ length }, () => items)));

/** How many lists `listsOf` gives, or some number past `most`. */
function countLists(items: number, [min, max]: Span, most: number): number {
  let count = 0;
  for (let length = min; length <= max && count <= most; length++) count += items ** length;
  return count;
}

/** The spans of the widths that may occur together in one table. */
const widthsOf = ({ isRagged, columns }: Layout): Span[] =>
  isRagged ? [columns] : numbersIn(columns).map((width) => [width, width]);

function countTables(layout: Layout, most: number): number {
  const symbols = layout.symbols[1] - layout.symbols[0] + 1;
  if (countLists(symbols, layout.columns, most) > most) return Infinity;
  return widthsOf(layout).reduce(
    (sum, widths) => sum + countLists(countLists(symbols, widths, most), layout.rows, most),
    0,
  );
}

const sizeOf = (table: Table): number =>
  table.reduce((sum, row) => row.reduce((more, cell) => more + 1 + Math.abs(cell), sum + 1), 0);

function tablesOf(layout: Layout): Table[] {
  const tables = widthsOf(layout).flatMap((widths, index) =>
    // The table with no rows has every width.
    listsOf(listsOf(numbersIn(layout.symbols), widths), layout.rows).filter(
      (table) => table.length > 0 || index === 0,
    ),
  );
  return tables.filter((table) => sizeOf(withoutRepeats(layout, table)) === sizeOf(table));
}

/** All that the limits allow, the smallest first, or undefined if that could be more than `most`. */
export function allParts(layouts: readonly Layout[], most: number): Part[][] | undefined {
  const count = layouts.reduce((all, layout) => all * countTables(layout, most), 1);
  if (count > most) return undefined;
  const choices = layouts.map((layout) =>
    tablesOf(layout).map((table) => ({ layout, table, size: sizeOf(table) })),
  );
  return product(choices)
    .map((parts) => ({ parts, size: parts.reduce((sum, { size }) => sum + size, 0) }))
    .sort((a, b) => a.size - b.size)
    .map(({ parts }) => parts);
}
