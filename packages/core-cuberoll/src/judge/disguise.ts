import type { Random } from '@puzzles/engine';
import { JUDGE_MAX_CELL } from '../input/strict';
import type { Game } from './game';

/**
 * The same game with the holes in a random order, mirrored half the time, and slid to either end of
 * TopCoder's cells or to somewhere between.
 */
export function disguised(random: Random, game: Game): Game {
  const sign = random.pick([1, -1]);
  const cells = [game.start, game.goal, ...game.holes].map((cell) => sign * cell);
  const [least, most] = [1 - Math.min(...cells), JUDGE_MAX_CELL - Math.max(...cells)];
  const shift = random.pick([least, most, random.integer(least, most)]);
  const [start, goal, ...rest] = cells.map((cell) => cell + shift);
  const holes = game.holes.flatMap(() => rest.splice(random.integer(0, rest.length - 1), 1));
  return { start, goal, holes };
}
