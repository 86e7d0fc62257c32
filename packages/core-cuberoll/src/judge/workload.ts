import type { CubeRollPosition } from '../rules';
import { distanceOf, freeRange, gameOf, isWithin } from './game';

/** The rolls that a search tries: the cells that it can reach, times the rolls from each. */
export function workload(position: CubeRollPosition): number {
  const game = gameOf(position);
  const range = freeRange(game);
  if (!isWithin(game.goal, range)) return 1;
  const width = range[1] - range[0];
  // With an open side, programs search only from the start to the goal, or not at all.
  return (1 + (Number.isFinite(width) ? width : distanceOf(game))) ** 1.5;
}
