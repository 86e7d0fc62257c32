/** Simpler forms of a case: with less in it, or with values nearer to the blank. */
import { blankOf, cellCount, widthOf, withoutRepeats, type Part, type Table } from './table';

type Parts = readonly Part[];

/** The search for two steps at once looks at about this many cells. */
const PAIR_WORK = 400_000;
/** Larger numbers are not taken for the names of nodes. */
const MOST_NODES = 64;

/** The halves of a list, then its quarters, and so on down to each item. */
function* stretches(length: number): Generator<[from: number, count: number]> {
  for (let count = length; count >= 1; count >>= 1) {
    for (let from = 0; from < length; from += count) yield [from, count];
  }
}

function* cuts({ layout, table }: Part): Generator<Table> {
  const { rows, columns, isRagged } = layout;
  for (const [from, count] of stretches(table.length)) {
    if (table.length - count >= rows[0]) yield table.toSpliced(from, count);
  }
  for (const changed of isRagged ? table.map((row) => [row]) : [table]) {
    for (const [from, count] of stretches(widthOf(changed))) {
      if (widthOf(changed) - count < columns[0]) continue;
      yield table.map((row) => (changed.includes(row) ? row.toSpliced(from, count) : row));
    }
  }
}

/** The blank, and then numbers ever closer to `symbol`. */
function* stepsDown(symbol: number, blank: number): Generator<number> {
  for (let step = symbol - blank; step !== 0; step = Math.trunc(step / 2)) yield symbol - step;
}

function* plainerCells({ layout, table }: Part): Generator<Table> {
  const blank = blankOf(layout);
  const cells = table.flat();
  const withCells = (symbolAt: (index: number) => number): Table => {
    let index = 0;
    return table.map((row) => row.map(() => symbolAt(index++)));
  };
  for (const [from, count] of stretches(cells.length)) {
    if (cells.slice(from, from + count).every((symbol) => symbol === blank)) continue;
    yield withCells((index) => (index >= from && index < from + count ? blank : cells[index]));
  }
  for (const [at, symbol] of cells.entries()) {
    for (const lower of [...stepsDown(symbol, blank)].slice(1)) {
      yield withCells((index) => (index === at ? lower : cells[index]));
    }
  }
}

/** A graph without one node: its row or its edges go, and the numbers above it move down. */
function* withoutNodes(parts: Parts): Generator<Parts> {
  const graphs = parts.filter(({ layout }) => layout.depth === 2 && !layout.alphabet);
  const highest = graphs
    .flatMap(({ table }) => table.flat())
    .reduce((most, node) => Math.max(most, node), -1);
  for (let node = 0; node <= Math.min(highest, MOST_NODES); node++) {
    yield parts.map(({ layout, table }) => {
      if (layout.alphabet) return { layout, table };
      const kept = layout.isRagged
        ? table.toSpliced(node, 1).map((row) => row.filter((other) => other !== node))
        : table.filter((row) => layout.depth < 2 || !row.includes(node));
      const lowered = (other: number): number => (other > node ? other - 1 : other);
      return { layout, table: kept.map((row) => row.map(lowered)) };
    });
  }
}

function* singleSteps(parts: Parts): Generator<Parts> {
  function* inEachPart(steps: (part: Part) => Iterable<Table>): Generator<Parts> {
    for (const [index, part] of parts.entries()) {
      const { layout } = part;
      for (const table of steps(part))
        yield parts.with(index, { layout, table: withoutRepeats(layout, table) });
    }
  }
  yield* inEachPart(cuts);
  yield* withoutNodes(parts);
  yield* inEachPart(plainerCells);
}

const countOf = (parts: Parts): number =>
  parts.reduce((sum, { table }) => sum + table.length + cellCount(table), 0);

/** Fewer items, or as many with one nearer to the blank and none further. So shrinking must end. */
function isSimpler(parts: Parts, than: Parts): boolean {
  if (countOf(parts) !== countOf(than)) return countOf(parts) < countOf(than);
  const distancesIn = (each: Parts): number[] =>
    each.flatMap(({ layout, table }) =>
      table.flat().map((symbol) => Math.abs(symbol - blankOf(layout))),
    );
  const [now, before] = [distancesIn(parts), distancesIn(than)];
  return now.every((gap, at) => gap <= before[at]) && now.some((gap, at) => gap < before[at]);
}

function* firstOf<T>(count: number, items: Iterable<T>): Generator<T> {
  let left = count;
  for (const item of items) {
    if (left-- <= 0) return;
    yield item;
  }
}

/**
 * The simpler cases that `admit` takes, boldest first. A rule may tie two places together, as a key to
 * its lock or a row to a column. So a step that is refused is tried again, with a second one.
 */
export function* shrinkParts<C>(
  parts: Parts,
  admit: (parts: Parts) => C | undefined,
): Generator<C> {
  const most = Math.sqrt(PAIR_WORK / countOf(parts));
  const refused: Parts[] = [];
  const seen = new Set<string>();

  function* offer(candidate: Parts, refusals?: Parts[]): Generator<C> {
    const text = JSON.stringify(candidate.map(({ table }) => table));
    if (seen.has(text) || !isSimpler(candidate, parts)) return;
    seen.add(text);
    const admitted = admit(candidate);
    if (admitted !== undefined) yield admitted;
    else if (refusals && refusals.length < most) refusals.push(candidate);
  }

  for (const candidate of singleSteps(parts)) yield* offer(candidate, refused);
  for (const first of refused) {
    for (const second of firstOf(most, singleSteps(first))) yield* offer(second);
  }
}
