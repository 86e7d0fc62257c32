/** The cases that the suite is chosen from: telling distances, between holes that only just matter. */
import type { Random } from '@puzzles/engine';
import { JUDGE_MAX_CELL, JUDGE_MAX_HOLES, judgeObjection } from '../../src/input/strict';
import type { Game } from '../../src/judge/game';
import { getMinimumSteps } from '../../src/solve';

/** The free cells behind the start and beyond the goal. `Infinity` is an open side. */
type Rooms = readonly [behind: number, beyond: number];

export const lineOf = ({ start, goal, holes }: Game): string => [start, goal, ...holes].join(' ');

export const answerOf = ({ start, goal, holes }: Game): number =>
  getMinimumSteps(start, goal, holes);

const holesFor = (distance: number, [behind, beyond]: Rooms): number[] =>
  [-behind - 1, distance + beyond + 1].filter(Number.isFinite);

export const answerIn = (distance: number, rooms: Rooms): number =>
  getMinimumSteps(0, distance, holesFor(distance, rooms));

/** The least room on one side that saves a roll, if TopCoder's cells leave that much. */
function roomThatHelps(distance: number, answer: number): number | undefined {
  let [low, high] = [0, JUDGE_MAX_CELL - distance - 3];
  if (high <= 0 || answerIn(distance, [high, 0]) >= answer) return undefined;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (answerIn(distance, [middle, 0]) < answer) high = middle;
    else low = middle;
  }
  return high;
}

/** Every distance that takes four rolls when there is no room. */
export const FOUR_ROLLS = Array.from(
  { length: JUDGE_MAX_CELL - 3 },
  (_, index) => index + 1,
).filter((distance) => answerIn(distance, [0, 0]) === 4);

/** Each of those distances with as much room as still leaves four rolls, on one side and on both. */
export const ROOMY_GAMES = FOUR_ROLLS.flatMap((distance): Game[] => {
  const room = (roomThatHelps(distance, 4) ?? 1) - 1;
  return [0, room]
    .map((behind) => ({
      start: behind + 2,
      goal: behind + 2 + distance,
      holes: [1, behind + distance + room + 3],
    }))
    .filter((game) => room > 10 && !judgeObjection(game));
});

/** Each short distance, with an open side and with no room. */
export const SHORT_GAMES = Array.from({ length: 64 }, (_, index) => index + 3).flatMap(
  (goal): Game[] => [
    { start: 2, goal, holes: [1] },
    { start: 2, goal, holes: [1, goal + 1] },
  ],
);

function drawDistance(random: Random): number {
  const root = (): number => random.integer(1, random.pick([3, 10, 100, 316]));
  const draws = [
    () => random.integer(1, 12),
    () => random.integer(1, 64),
    () => random.integer(1, 64),
    () => random.integer(1, 10 ** random.integer(2, 5)),
    () => random.integer(1, 10 ** random.integer(2, 5)),
    () => JUDGE_MAX_CELL - random.integer(1, random.pick([4, 100])),
    () => random.integer(200, 223) ** 2 + random.integer(200, 223) ** 2,
    () => random.pick(FOUR_ROLLS),
    () => random.pick([root(), 316]) ** 2 + random.pick([0, 0, 1, -1]),
    () => Math.abs(root() ** 2 - root() ** 2),
    () => random.pick([2 * root() ** 2, root() ** 2 + root() ** 2, 2 ** random.integer(1, 16)]),
  ];
  return Math.max(1, random.pick(draws)());
}

function drawRooms(random: Random, distance: number): Rooms {
  const helping = roomThatHelps(distance, answerIn(distance, [0, 0]) - random.pick([0, 0, 1])) ?? 1;
  const wide = random.pick([0, helping, helping, helping - 1, helping - 1, Infinity, Infinity]);
  const most = Math.min(wide, helping - 1);
  const narrow = random.pick([0, 0, most, random.integer(0, most)]);
  return random.integer(0, 1) === 0 ? [wide, narrow] : [narrow, wide];
}

/** Adds holes that change nothing, on the sides that have one, and puts the list in some order. */
function padded(random: Random, game: Game): Game {
  const { start, holes } = game;
  const count = random.pick([0, 0, 0, 3, 4, JUDGE_MAX_HOLES]);
  const all = new Set(holes);
  for (let tries = 0; all.size < count && tries < 4 * count; tries++) {
    const hole = random.pick(holes);
    const further =
      hole + Math.sign(hole - start) * random.integer(1, random.pick([2, 30]) * count);
    if (further >= 1 && further <= JUDGE_MAX_CELL) all.add(further);
  }
  const extra = [...all].slice(holes.length);
  const ascending = [...all].sort((a, b) => a - b);
  const orders = [
    ascending,
    ascending.toReversed(),
    [...extra, ...holes],
    [...holes, ...extra],
    extra.toSpliced(extra.length >> 1, 0, ...holes.toReversed()),
  ];
  return { ...game, holes: random.pick(orders) };
}

/** A random case, or undefined if TopCoder would not send it. */
export function drawGame(random: Random): Game | undefined {
  const distance = drawDistance(random);
  const holes = holesFor(distance, drawRooms(random, distance));
  if (random.integer(0, 9) === 0) {
    const blocking = random.pick([1, distance - 1, distance >> 1]);
    holes.splice(0, random.integer(0, 2), blocking);
  }
  const sign = random.pick([1, -1]);
  const cells = [0, distance, ...holes].map((cell) => sign * cell);
  const [least, most] = [1 - Math.min(...cells), JUDGE_MAX_CELL - Math.max(...cells)];
  if (least > most) return undefined;
  const inside = Math.min(most, least + random.pick([1, 10, 200]));
  const nextToLast = Math.max(least, most - 1);
  const start = random.pick([least, least, inside, inside, most, most, nextToLast]);
  const [, goal, ...placed] = cells.map((cell) => cell + start);
  const game = { start, goal, holes: placed };
  return judgeObjection(game) ? undefined : padded(random, game);
}
