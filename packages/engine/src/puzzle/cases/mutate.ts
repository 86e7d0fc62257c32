/** Small random changes to a case. */
import { createRandom, type Random } from '../random';
import type { Value } from '../typed/value';
import { anyOf, anyScale, oneIn } from './chance';
import { landmarksOf } from './draw';
import { blankOf, cellCount, clamp, isAmount, widthOf, withoutRepeats } from './table';
import type { Layout, Part, Table } from './table';

type Rows = number[][];

/** What a change may draw on. */
interface Palette {
  random: Random;
  layout: Layout;
  /** A symbol to put in place of `old`. */
  symbol(old: number): number;
  /** A row from elsewhere in the case, or from the hints. */
  row(): number[];
}

/** It changes `rows` in place, or returns new ones. */
type Change = (rows: Rows, palette: Palette) => Rows | undefined;

const indexIn = (random: Random, list: readonly unknown[]): number =>
  random.integer(0, Math.max(0, list.length - 1));

function cellIn(random: Random, rows: Rows): [row: number, column: number] {
  const row = indexIn(random, rows);
  return [row, indexIn(random, rows[row])];
}

const setCell: Change = (rows, palette) => {
  const [row, column] = cellIn(palette.random, rows);
  rows[row][column] = palette.symbol(rows[row][column]);
  return rows;
};

/** Half the time with a neighbour, which moves a start, a goal or a wall by one step. */
const swapCells: Change = (rows, { random }) => {
  const [a, b] = cellIn(random, rows);
  const [c, d] = oneIn(random, 2)
    ? cellIn(random, rows)
    : [a + random.integer(-1, 1), b + random.integer(-1, 1)];
  if (c < 0 || d < 0 || rows.at(c)?.at(d) === undefined) return undefined;
  [rows[a][b], rows[c][d]] = [rows[c][d], rows[a][b]];
  return rows;
};

/** A stretch of one symbol, along a row or down a column: a wall, or a corridor. */
const drawLine: Change = (rows, palette) => {
  const { random } = palette;
  let [row, column] = cellIn(random, rows);
  const symbol = palette.symbol(rows[row][column]);
  const isDown = rows.length > 1 && oneIn(random, 2);
  for (let left = random.integer(2, 6); left > 0 && column < (rows.at(row)?.length ?? 0); left--) {
    rows[row][column] = symbol;
    if (isDown) row++;
    else column++;
  }
  return rows;
};

const insertRow: Change = (rows, palette) => {
  const { random, layout } = palette;
  const row = palette.row();
  const filler = palette.symbol(blankOf(layout));
  const mixed = row.map((old, column) =>
    oneIn(random, 4) ? palette.symbol(old) : (random.pick(rows).at(column) ?? old),
  );
  const changed = setCell([[...row]], palette) ?? [];
  const added = random.pick([row, row.map(() => filler), mixed, mixed.toReversed(), ...changed]);
  return rows.toSpliced(random.integer(0, rows.length), 0, added);
};

const deleteRows: Change = (rows, { random }) =>
  rows.toSpliced(indexIn(random, rows), 1 + anyScale(random, rows.length >> 1));

/** The rows that a change of width must apply to. */
const widening = (rows: Rows, { random, layout }: Palette): Rows =>
  layout.isRagged ? [random.pick(rows)] : rows;

const insertColumn: Change = (rows, palette) => {
  const { random, layout } = palette;
  const changed = widening(rows, palette);
  const at = random.integer(0, widthOf(changed));
  const filler = rows.length > 1 && oneIn(random, 2) ? undefined : palette.symbol(blankOf(layout));
  for (const row of changed) row.splice(at, 0, filler ?? row.at(at) ?? blankOf(layout));
  return rows;
};

const deleteColumns: Change = (rows, palette) => {
  const changed = widening(rows, palette);
  const at = indexIn(palette.random, changed[0]);
  const count = 1 + anyScale(palette.random, widthOf(changed) >> 1);
  for (const row of changed) row.splice(at, count);
  return rows;
};

const mirror: Change = (rows, { random }) =>
  rows.length > 1 && oneIn(random, 2) ? rows.reverse() : rows.map((row) => row.reverse());

const transpose: Change = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

/** Adds or removes an edge, where row `i` lists the neighbours of node `i`. */
const toggleEdge: Change = (rows, { random }) => {
  const ends = [indexIn(random, rows), indexIn(random, rows)];
  for (const [from, to] of [ends, ends.toReversed()]) {
    const others = rows[from].filter((node) => node !== to);
    rows[from] = others.length < rows[from].length ? others : [...others, to];
  }
  return rows;
};

function changesFor({ depth, rows, columns, isRagged, alphabet }: Layout): Change[] {
  if (depth === 0) return [setCell];
  const changes = [setCell, setCell, setCell, setCell, swapCells, swapCells, drawLine, mirror];
  if (rows[0] < rows[1]) changes.push(insertRow, deleteRows);
  if (columns[0] < columns[1]) changes.push(insertColumn, deleteColumns);
  if (isRagged && !alphabet) changes.push(toggleEdge, toggleEdge);
  if (!isRagged && rows[0] < rows[1] && columns[0] < columns[1]) changes.push(transpose);
  return changes;
}

function paletteOf(
  random: Random,
  { layout, table }: Part,
  parts: readonly Part[],
  hints: readonly Value[],
): Palette {
  const { symbols, alphabet } = layout;
  const kin = parts.filter((part) => part.layout.alphabet?.length === alphabet?.length);
  const cellOf = (from: Table): number | undefined => random.pick(random.pick([...from, []]));
  const hint = hints.length > 0 ? random.pick(hints) : undefined;
  const shifted = (old: number): number =>
    old + random.pick([1, -1]) * (1 + anyScale(random, Math.abs(old) >> 1));
  const sources: ((old: number) => number | undefined)[] = [
    () => anyOf(random, symbols),
    () => cellOf(table),
    () => cellOf(random.pick(kin).table),
    () => random.pick([...symbols, blankOf(layout)]),
  ];
  if (alphabet) sources.push((old) => (old + random.pick([1, symbols[1]])) % alphabet.length);
  else if (symbols[1] - symbols[0] > 1) {
    const landmark = (): number => random.pick(landmarksOf(parts)) - random.integer(0, 1);
    sources.push(shifted, shifted, landmark, () => anyOf(random, [0, Math.abs(landmark())]));
    if (typeof hint === 'number') sources.push(() => hint);
  }
  return {
    random,
    layout,
    symbol(old) {
      const draw = (): number => clamp(random.pick(sources)(old) ?? blankOf(layout), symbols);
      const first = draw();
      return first === old ? draw() : first;
    },
    row() {
      if (alphabet && typeof hint === 'string' && oneIn(random, 2))
        return Array.from(hint, (character) => alphabet.indexOf(character));
      const lists = kin.filter((part) => part.layout.depth > 0);
      return [...random.pick([...random.pick(lists).table, table.at(0) ?? []])];
    },
  };
}

function changedOnce(random: Random, parts: readonly Part[], hints: readonly Value[]): Part[] {
  // A list has more to change than a number.
  const chosen = random.pick([...parts, ...parts.filter(({ layout }) => layout.depth > 0)]);
  const change = random.pick(changesFor(chosen.layout));
  // Lists of one length often belong together, so they may all get the very same change.
  const isShared = chosen.layout.depth > 0 && oneIn(random, 3);
  const seed = random.integer(0, 2 ** 31);
  return parts.map((part) => {
    const { layout, table } = part;
    const isTwin =
      layout.depth === chosen.layout.depth && cellCount(table) === cellCount(chosen.table);
    if (part !== chosen && !(isShared && isTwin)) return part;
    const palette = paletteOf(createRandom(seed), chosen, parts, hints);
    const rows = table.map((row) => [...row]);
    const blankRow = (): number[] => new Array<number>(layout.columns[0]).fill(blankOf(layout));
    const changed = rows.length > 0 ? change(rows, palette) : [blankRow()];
    return changed ? { layout, table: withoutRepeats(layout, changed) } : part;
  });
}

/** All amounts multiplied alike, so that one of them reaches its limit or some other value. */
function scaled(random: Random, parts: readonly Part[]): readonly Part[] {
  const amounts = parts.filter((part) => isAmount(part.layout) && widthOf(part.table) > 0);
  if (amounts.length === 0) return parts;
  const { layout, table } = random.pick(amounts);
  const from = random.pick(table[0]) || 1;
  const to = random.pick([layout.symbols[1], layout.symbols[1], anyOf(random, layout.symbols)]);
  return parts.map((part) => {
    if (!amounts.includes(part)) return part;
    const scale = (old: number): number =>
      clamp(Math.round((old * to) / from), part.layout.symbols);
    const rows = part.table.map((row) => row.map(scale));
    return { ...part, table: withoutRepeats(part.layout, rows) };
  });
}

/**
 * The parts after a change or a few. They may break a limit, or the puzzle's own rule. `hints` are
 * values worth putting in, such as the places that the solution passes.
 */
export function mutateParts(
  random: Random,
  parts: readonly Part[],
  hints: readonly Value[],
): readonly Part[] {
  if (parts.some(({ layout }) => isAmount(layout)) && oneIn(random, 10))
    return scaled(random, parts);
  let changed = parts;
  for (let left = random.pick([1, 1, 1, 2, 2, 3]); left > 0; left--) {
    changed = changedOnce(random, changed, hints);
  }
  return changed;
}
