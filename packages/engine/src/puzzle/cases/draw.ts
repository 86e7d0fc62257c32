/**
 * Draws a case from its types. Uniform draws test little: most grids come out blocked, and two numbers
 * are never equal. So each value is drawn in a style of its own, and borrows from the fields before it.
 */
import type { Random } from '../random';
import { anyOf, anyScale, bitsOf, oneIn, powerOfTwo, shuffled } from './chance';
import {
  blankOf,
  cellCount,
  clamp,
  FEW_SYMBOLS,
  isAmount,
  isWithin,
  widthOf,
  withoutRepeats,
} from './table';
import type { Layout, Part, Span, Table } from './table';

/** Sizes run from 1 to this, which reaches the limits. */
export const FULL_SIZE = 10;
/** Rows up to this long are records, such as an edge with its weight, whose columns differ in kind. */
const RECORD = 4;
/** A statement may allow 100,000 rows of 100,000 cells, and limit their product in its own rule. */
const MOST_CELLS = 1_000_000;

interface Context {
  random: Random;
  size: number;
  /** Whether to keep every amount near its limit, where a bound that is a little too tight shows. */
  isExtreme: boolean;
  earlier: readonly Part[];
}

/** The numbers that other values tend to equal or stay below: lengths, areas and lone numbers. */
export function landmarksOf(parts: readonly Part[]): number[] {
  const landmarks: number[] = [];
  for (const { layout, table } of parts) {
    if (layout.depth === 2) landmarks.push(table.length, cellCount(table));
    if (layout.depth > 0) landmarks.push(widthOf(table));
    else if (!layout.alphabet) landmarks.push(table[0][0]);
  }
  return landmarks;
}

/** The part of a span that a size reaches. Each size multiplies it by about the same factor. */
function reachOf(size: number, [min, max]: Span, origin = min): Span {
  const bits = Math.ceil((bitsOf(max - min) * size) / FULL_SIZE);
  const reach = size >= FULL_SIZE ? Infinity : Math.max(size, powerOfTwo(bits - 1));
  return [Math.max(min, origin - reach), Math.min(max, origin + reach)];
}

function drawLength(
  { random, size, isExtreme }: Context,
  span: Span,
  landmarks: readonly number[],
): number {
  const [min, max] = reachOf(size, span);
  const fitting = landmarks.filter((length) => isWithin(length, span));
  if (fitting.length > 0 && oneIn(random, 2)) return random.pick(fitting);
  const any = (): number => random.integer(min, max);
  const short = (): number => min + anyScale(random, max - min);
  if (isExtreme) return random.pick([max, Math.min(max, min + random.integer(0, 2)), short()]);
  return random.pick([() => max, any, any, short, short])();
}

/** The lengths that keep a table within `MOST_CELLS` if its other side is so long, or else the least. */
const withRoom = ([min, max]: Span, otherSide: number): Span => [
  min,
  clamp(Math.floor(MOST_CELLS / Math.max(1, otherSide)), [min, max]),
];

function drawNumber({ random, size, isExtreme, earlier }: Context, layout: Layout): number {
  const landmarks = landmarksOf(earlier);
  const reach = reachOf(size, layout.symbols, blankOf(layout));
  const any = (): number => anyOf(random, reach);
  if (layout.alphabet) return anyOf(random, layout.symbols);
  const nearTop = (): number => reach[1] - anyScale(random, Math.floor((reach[1] - reach[0]) / 2));
  if (isExtreme && !oneIn(random, 6)) return random.pick([nearTop, nearTop, any])();
  const styles = [any, any, any, nearTop, () => random.pick(reach)];
  styles.push(() => blankOf(layout) + anyScale(random, reach[1] - blankOf(layout)));
  if (earlier.length > 0) {
    const cells = random.pick(earlier).table.at(-1) ?? [];
    const borrowed = random.pick([...landmarks, cells.length > 0 ? random.pick(cells) : 0]);
    styles.push(
      () => borrowed + random.pick([0, 0, -1, 1]),
      () => anyOf(random, [0, Math.abs(borrowed)]),
      () => anyOf(random, [0, Math.max(0, (landmarks.at(0) ?? 0) - 1)]),
    );
  }
  return clamp(random.pick(styles)(), layout.symbols);
}

/** The symbols that one table draws from: often those up to a landmark, as an index would be. */
function drawSymbols(
  { random, size, isExtreme }: Context,
  layout: Layout,
  landmarks: number[],
): Span {
  const { symbols } = layout;
  if (!layout.alphabet && oneIn(random, isExtreme ? 6 : 2)) {
    const top = clamp(
      random.pick([landmarks[0], random.pick(landmarks)]) - random.integer(0, 1),
      symbols,
    );
    return [Math.max(symbols[0], Math.min(top, -top)), top];
  }
  if (isAmount(layout)) return reachOf(size, symbols, blankOf(layout));
  return oneIn(random, 4) ? [symbols[0], anyOf(random, symbols)] : symbols;
}

function times<T>(count: number, make: (index: number) => T): T[] {
  const items = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** A few symbols in any proportion, and some of the others once each: a maze with its start and goal. */
function scenery(random: Random, count: number, symbols: Span): number[] {
  const common = times(random.integer(1, 3), () => anyOf(random, symbols));
  const weighted = common.flatMap((symbol) => times(random.integer(1, 6), () => symbol));
  const others = times(Math.min(FEW_SYMBOLS, symbols[1] - symbols[0] + 1), (at) => symbols[0] + at);
  const rarity = random.pick([1, 1, 2, 4]);
  const once = others.filter((symbol) => !common.includes(symbol) && oneIn(random, rarity));
  const cells = times(count, (index) => once.at(index) ?? random.pick(weighted));
  return shuffled(random, cells);
}

function drawCells(random: Random, count: number, symbols: Span, blank: number): number[] {
  const any = (): number => anyOf(random, symbols);
  const [density, background] = [random.integer(1, 8), random.pick([blank, blank, any()])];
  const styles = [
    () => times(count, any),
    () => times(count, () => (random.integer(1, 10) <= density ? any() : background)),
    () => scenery(random, count, symbols),
  ];
  if (count <= symbols[1] - symbols[0] + 1 && oneIn(random, 2)) {
    const consecutive = times(count, (index) => symbols[0] + index);
    styles.push(() => shuffled(random, consecutive));
  }
  const cells = random.pick(styles)();
  if (count > 0 && oneIn(random, 3)) cells[random.integer(0, count - 1)] = random.pick(symbols);
  return cells;
}

function drawTable(context: Context, layout: Layout): Table {
  const { random, earlier } = context;
  if (layout.depth === 0) return [[drawNumber(context, layout)]];
  const twin = earlier.findLast((part) => part.layout.depth === layout.depth)?.table;
  if (twin && oneIn(random, 3)) return cut(shuffled(random, twin.flat()), twin.map(lengthOf));

  const landmarks = landmarksOf(earlier);
  const height = drawLength(context, withRoom(layout.rows, layout.columns[0]), landmarks);
  if (layout.depth === 2) landmarks.push(height);
  const width = drawLength(context, withRoom(layout.columns, height), landmarks);
  const isRagged = layout.isRagged && !oneIn(random, 4);
  const widths = times(height, () => (isRagged ? random.integer(layout.columns[0], width) : width));
  const count = widths.reduce((sum, each) => sum + each, 0);
  if (layout.depth === 2 && layout.columns[1] <= RECORD && !layout.alphabet && oneIn(random, 2)) {
    const columns = times(width, () => drawSymbols(context, layout, landmarks));
    // The first two columns are usually of a kind: the ends of an edge, or a row and a column.
    return widths.map((each) => times(each, (at) => anyOf(random, columns[at === 1 ? 0 : at])));
  }
  const symbols = drawSymbols(context, layout, [...landmarks, count]);
  const cells = drawCells(random, count, symbols, blankOf(layout));
  if (context.isExtreme && isAmount(layout) && count > 0)
    cells[random.integer(0, count - 1)] = symbols[1];
  const table = cut(cells, widths);
  return oneIn(random, 12) ? table.map((row) => row.sort((a, b) => a - b)) : table;
}

const lengthOf = (row: readonly number[]): number => row.length;

/** Cuts the cells into rows of these widths. */
function cut(cells: readonly number[], widths: readonly number[]): number[][] {
  let end = 0;
  return widths.map((width) => cells.slice(end, (end += width)));
}

/** A table for each field. It may still break a limit, or the puzzle's own rule. */
export function drawParts(random: Random, layouts: readonly Layout[], size: number): Part[] {
  const earlier: Part[] = [];
  const isExtreme = size >= FULL_SIZE && oneIn(random, 2);
  for (const layout of layouts) {
    const table = drawTable({ random, size, isExtreme, earlier }, layout);
    earlier.push({ layout, table: withoutRepeats(layout, table) });
  }
  return earlier;
}
