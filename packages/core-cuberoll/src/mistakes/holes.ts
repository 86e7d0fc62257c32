/** Mistakes in which cells are free. */
import type { Mistake } from '@puzzles/engine';
import { JUDGE_MAX_CELL } from '../input/strict';
import { freeRange, type Game, type Range } from '../judge/game';
import { misreading, type Model } from './model';
import { WINDOWS } from './windows';

/** A program that sees only some of the holes. */
const seeing = (holesOf: (game: Game) => readonly number[]): Model =>
  misreading((game) => freeRange({ ...game, holes: holesOf(game) }));

/** A program whose walls are off by some cells. The start and the goal are not walled off. */
const shifting = (left: number, right: number): Model =>
  misreading((game) => {
    const [low, high] = freeRange(game);
    if (game.goal < low || game.goal > high) return [low, high];
    const [first, last] = [Math.min(game.start, game.goal), Math.max(game.start, game.goal)];
    return [Math.min(low + left, first), Math.max(high + right, last)];
  });

const isBetween = (hole: number, { start, goal }: Game): boolean => hole < start !== hole < goal;

/** In a sorted list, the last hole on the left and the first on the right are the nearest. */
function asIfSorted({ start, holes }: Game): number[] {
  const nearest = [holes.findLast((hole) => hole < start), holes.find((hole) => hole > start)];
  return nearest.filter((hole) => hole !== undefined);
}

const endless = (): Range => [-Infinity, Infinity];

/** A program that looks only at the cell where a roll ends. It searches some window, and any will do. */
const landingOnly = (window: (game: Game) => Range): Model => ({
  ...misreading(window, ({ from, by }, { holes }) => !holes.includes(from + by)),
  family: 'landing',
});

export const HOLE_MISTAKES: readonly Mistake<Game>[] = [
  {
    name: 'passes-holes',
    description: 'The code probably lets the cube roll over a hole.',
    versions: [
      misreading(endless),
      seeing((game) => game.holes.filter((hole) => !isBetween(hole, game))),
      ...[endless, ...WINDOWS].map(landingOnly),
    ],
  },
  {
    name: 'ignores-outer-holes',
    description: 'The code probably overlooks holes that are not between the start and the goal.',
    versions: [
      seeing((game) => game.holes.filter((hole) => isBetween(hole, game))),
      seeing((game) => game.holes.filter((hole) => isBetween(hole, game) || hole < game.start)),
      seeing((game) => game.holes.filter((hole) => isBetween(hole, game) || hole > game.start)),
    ],
  },
  {
    name: 'stops-on-hole',
    description: 'The code probably is off by one, and lets the cube stop on the nearest hole.',
    versions: [shifting(-1, 1), shifting(-1, 0), shifting(0, 1)],
  },
  {
    name: 'shuns-hole',
    description: 'The code probably is off by one, and keeps the cube off the cell beside a hole.',
    versions: [shifting(1, -1), shifting(1, 0), shifting(0, -1)],
  },
  {
    name: 'assumes-sorted-holes',
    description: 'The code probably takes the holes to come in ascending order.',
    versions: [
      seeing(asIfSorted),
      seeing((game) => [
        ...asIfSorted(game),
        ...game.holes.filter((hole) => isBetween(hole, game)),
      ]),
    ],
  },
  {
    name: 'last-cell-means-open',
    description: `The code probably takes a hole at 1 or at ${JUDGE_MAX_CELL} for "no hole on this side".`,
    versions: [[JUDGE_MAX_CELL], [1], [1, JUDGE_MAX_CELL]].map((cells) =>
      seeing(({ holes }) => holes.filter((hole) => !cells.includes(hole))),
    ),
  },
];
