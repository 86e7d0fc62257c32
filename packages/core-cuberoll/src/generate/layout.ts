import type { Random } from '@puzzles/engine';
import { toCell } from '../cell';
import { MAX_DIGITS } from '../input/check';
import { JUDGE_MAX_CELL } from '../input/strict';
import type { CubeRollPosition } from '../rules';
import { drawBetween } from './draw';
import type { Outline } from './shapes';

export interface LayoutOptions {
  size: number;
  strict: boolean;
  /** How many holes in all. Default: the nearest ones, and up to three more. */
  holeCount: number | undefined;
}

const larger = (a: bigint, b: bigint): bigint => (a > b ? a : b);
const smaller = (a: bigint, b: bigint): bigint => (a < b ? a : b);

/** The lowest and highest cells that a case may use. */
function fieldOf(strict: boolean): [bigint, bigint] {
  const limit = 10n ** BigInt(MAX_DIGITS) - 1n;
  return strict ? [1n, BigInt(JUDGE_MAX_CELL)] : [-limit, limit];
}

/** Puts an outline on the line, facing either way. Undefined if it does not fit the options. */
export function layOut(
  random: Random,
  { distance, rooms, isBlocked }: Outline,
  { size, strict, holeCount }: LayoutOptions,
): CubeRollPosition | undefined {
  const walls = (holeCount ?? Infinity) - (isBlocked ? 1 : 0);
  if (walls < 0) return undefined;
  const sides = [walls < 2 ? undefined : rooms[0], walls < 1 ? undefined : rooms[1]];
  const [leftRoom, rightRoom] = random.integer(0, 1) === 0 ? sides : sides.reverse();
  // Cells are counted from the low end of the stretch until the case has its place.
  const left = leftRoom === undefined ? undefined : -leftRoom - 1n;
  const right = rightRoom === undefined ? undefined : distance + rightRoom + 1n;
  const holes = new Set([left, right].filter((hole) => hole !== undefined));
  if (isBlocked) holes.add(drawBetween(random, 0n, distance));
  const count = holeCount ?? holes.size + random.pick([0, 0, 1, 2, 3]);

  const [min, max] = fieldOf(strict);
  const scale = 10n ** BigInt(size);
  const [first, last] = [left ?? 0n, right ?? distance];
  const lowest = min - first;
  const highest = max - last;
  if (lowest > highest) return undefined;
  const from = strict ? lowest : smaller(larger(lowest, -scale), highest);
  const low = drawBetween(random, from, smaller(highest, from + 2n * scale));

  // The other holes lie behind the nearest ones, where they change nothing.
  const spread = scale + 2n * BigInt(count);
  const ranges = [
    ...(left === undefined ? [] : [[larger(min - low, left - spread), left]]),
    ...(right === undefined ? [] : [[right, smaller(max - low, right + spread)]]),
  ];
  for (let tries = 0; holes.size < count && ranges.length > 0 && tries < 20 * count; tries++) {
    const [near, far] = random.pick(ranges);
    holes.add(drawBetween(random, near, far));
  }
  if (holeCount !== undefined && holes.size < holeCount) return undefined;

  const cells = [...holes].map((hole) => toCell(low + hole));
  for (let place = cells.length - 1; place > 0; place--) {
    const other = random.integer(0, place);
    [cells[place], cells[other]] = [cells[other], cells[place]];
  }
  const [start, goal] = random.integer(0, 1) === 0 ? [low, low + distance] : [low + distance, low];
  return { start: toCell(start), goal: toCell(goal), holes: cells };
}
