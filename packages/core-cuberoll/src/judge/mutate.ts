import type { Random } from '@puzzles/engine';
import { judgeObjection } from '../input/strict';
import { freeRange, type Game } from './game';

/**
 * The same game with a little more or less room on one side, or a little more or less distance.
 * Undefined if TopCoder would not send it.
 */
export function mutated(random: Random, game: Game): Game | undefined {
  const [, high] = freeRange(game);
  const step = random.pick([1, -1]) * random.integer(1, random.pick([1, 4, 40, 1000]));
  // The cells on one side of the cut move together, so only the gap before the cut changes.
  const cut = random.pick([
    Math.min(game.start, game.goal),
    Math.max(game.start, game.goal),
    high + 1,
  ]);
  const movesLeftPart = random.integer(0, 1) === 0;
  const moved = (cell: number): number => (cell < cut === movesLeftPart ? cell + step : cell);
  const next = { start: moved(game.start), goal: moved(game.goal), holes: game.holes.map(moved) };
  return judgeObjection(next) ? undefined : next;
}
