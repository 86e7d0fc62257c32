import type { CubeRollPosition } from '../rules';
import { distanceOf, freeRange, gameOf, isWithin } from './game';

/** How many rolls a plain solution tries. */
export function workload(position: CubeRollPosition): number {
  const game = gameOf(position);
  const range = freeRange(game);
  if (!isWithin(game.goal, range)) return 1;
  const cells = range[1] - range[0] + 1;
  // Between two holes it tries each roll from each cell. With an open side it tries only first rolls.
  return Number.isFinite(cells) ? cells ** 1.5 : distanceOf(game);
}
