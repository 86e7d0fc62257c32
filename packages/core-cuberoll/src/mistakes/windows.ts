/** A *window* is the cells to which a program keeps its search, since the board has no end. */
import { JUDGE_MAX_CELL } from '../input/strict';
import { distanceOf, type Game, type Range } from '../judge/game';

export const stretch = ({ start, goal }: Game): Range => [
  Math.min(start, goal),
  Math.max(start, goal),
];

const FIXED: readonly Range[] = [
  [1, JUDGE_MAX_CELL],
  [0, JUDGE_MAX_CELL],
  [0, 2 * JUDGE_MAX_CELL],
  [-JUDGE_MAX_CELL, 2 * JUDGE_MAX_CELL],
  [-1_000_000, 1_000_000],
  [-10_000_000, 10_000_000],
];

/** The stretch from the start to the goal, with a margin on each side. */
const around =
  (marginOf: (game: Game) => number) =>
  (game: Game): Range => {
    const [[low, high], margin] = [stretch(game), marginOf(game)];
    return [low - margin, high + margin];
  };

/** A sample of the windows that programs use: fixed ones, and then those that depend on the case. */
export const WINDOWS: readonly ((game: Game) => Range)[] = [
  ...FIXED.map((window) => () => window),
  ...[50, 300, 1000, 10_000].map((margin) => around(() => margin)),
  ...[1, 2, 10].map((times) => around((game) => times * distanceOf(game))),
  (game: Game): Range => [0, 2 * stretch(game)[1]],
];
