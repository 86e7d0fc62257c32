import { toCell } from './cell';
import { MAX_DIGITS } from './input/check';
import { judgeObjection } from './input/strict';
import type { CubeRollPosition } from './rules';

/** A fault seldom survives in the next smaller distance, so every one up to here is tried. */
const SMALL = 32n;

/** A case as its start, its goal and then its holes. */
type Cells = readonly bigint[];

const compare = (a: bigint, b: bigint): number => (a < b ? -1 : a > b ? 1 : 0);
const endsOf = ([start, goal]: Cells): bigint[] => [start, goal].sort(compare);

/** Values from 0 up to just below `value`: every small one, then ever smaller cuts. */
function* below(value: bigint, small: bigint): Generator<bigint, void> {
  for (let each = 0n; each <= small && each < value; each++) yield each;
  for (let cut = value / 2n; cut > 0n; cut /= 2n) if (value - cut > small) yield value - cut;
  // A fault often depends on a remainder modulo 8, or on parity.
  for (const cut of [8n, 4n, 2n]) if (value - cut > small) yield value - cut;
}

function* withFewerHoles([start, goal, ...holes]: Cells): Generator<Cells, void> {
  const [low, high] = endsOf([start, goal]);
  const sorted = [...holes].sort(compare);
  const nearest = [sorted.filter((hole) => hole < low).at(-1), sorted.find((hole) => hole > high)];
  const blocking = sorted.find((hole) => low <= hole && hole <= high);
  const essential = (blocking === undefined ? nearest : [blocking]).filter(
    (hole) => hole !== undefined,
  );
  if (essential.length < holes.length) yield [start, goal, ...essential];
  for (let run = holes.length; run > 0; run >>= 1) {
    for (let from = 0; from < holes.length; from += run) {
      yield [start, goal, ...holes.slice(0, from), ...holes.slice(from + run)];
    }
  }
}

/** The distance cut down. The holes outside keep their room, or stand `room` cells away. */
function withDistance(cells: Cells, distance: bigint, room?: bigint): Cells {
  const [low, high] = endsOf(cells);
  const end = low + distance;
  return cells.map((cell) => {
    if (cell < low) return room === undefined ? cell : low - room - 1n;
    if (cell > high) return room === undefined ? cell - high + end : end + room + 1n;
    if (cell === high || distance === 0n) return end;
    return cell < end ? cell : end - 1n;
  });
}

function* withShorterDistance(cells: Cells): Generator<Cells, void> {
  const [low, high] = endsOf(cells);
  for (const distance of below(high - low, SMALL)) {
    yield withDistance(cells, distance);
    // What a short distance needs is rarely the room that the long one had.
    if (distance <= SMALL) yield* [0n, 1n].map((room) => withDistance(cells, distance, room));
  }
}

/** Each gap outside the stretch from start to goal, narrowed. */
function* withNearerHoles(cells: Cells): Generator<Cells, void> {
  const [low, high] = endsOf(cells);
  const sorted = [...new Set(cells)].sort(compare);
  for (let place = 1; place < sorted.length; place++) {
    const [from, to] = [sorted[place - 1], sorted[place]];
    if (from >= low && to <= high) continue;
    for (const room of below(to - from - 1n, SMALL / 2n)) {
      const cut = to - from - 1n - room;
      // The far side moves inwards, so that no cell strays past a limit.
      yield cells.map((cell) => {
        if (to <= low) return cell <= from ? cell + cut : cell;
        return cell >= to ? cell - cut : cell;
      });
    }
  }
}

/** The whole case slid, so that its lowest cell is nearer to 1. */
function* slid(cells: Cells): Generator<Cells, void> {
  const offset = cells.reduce((a, b) => (a < b ? a : b)) - 1n;
  const sign = offset < 0n ? -1n : 1n;
  for (const rest of below(sign * offset, 2n))
    yield cells.map((cell) => cell - offset + sign * rest);
}

/** A case that runs leftwards, mirrored in place. */
function* facingRight(cells: Cells): Generator<Cells, void> {
  if (cells[0] <= cells[1]) return;
  const sorted = [...cells].sort(compare);
  yield cells.map((cell) => sorted[0] + sorted[sorted.length - 1] - cell);
}

/**
 * Simpler cases. Each lowers the first of these that it changes, so following them comes to an end:
 * the number of holes, the distance, the span of all the cells, how far the lowest is from 1, and
 * whether the goal is to the left. A case that TopCoder could send shrinks only to such cases.
 */
export function* shrink(position: CubeRollPosition): Generator<CubeRollPosition, void> {
  const isStrict = !judgeObjection(position);
  const cells = [position.start, position.goal, ...position.holes].map(BigInt);
  for (const simplify of [
    withFewerHoles,
    slid,
    withShorterDistance,
    withNearerHoles,
    facingRight,
  ]) {
    for (const candidate of simplify(cells)) {
      const simpler = toPosition(candidate, isStrict);
      if (simpler && !(isStrict && judgeObjection(simpler))) yield simpler;
    }
  }
}

function toPosition(cells: Cells, isStrict: boolean): CubeRollPosition | undefined {
  // Widening a room can push a hole below the judge's first cell.
  const lowest = cells.reduce((a, b) => (a < b ? a : b));
  const lift = isStrict && lowest < 1n ? 1n - lowest : 0n;
  const limit = 10n ** BigInt(MAX_DIGITS);
  if (cells.some((cell) => cell <= -limit || cell >= limit)) return undefined;
  const [start, goal, ...holes] = cells.map((cell) => toCell(cell + lift));
  return { start, goal, holes };
}
