import { untilHalted } from '@puzzles/engine/solver';
import type { ZumaPosition } from '../input/position';
import { isCleared, movesInHand } from '../rules';
import type { Charts } from './chart/charts';
import { Planner } from './planner';

/**
 * The moves of a position's shortest plan, which no solution can beat, or `Infinity` if no plan fits
 * the hand. If a limit strikes, it is the bound that was proved by then.
 */
export function planBound(position: ZumaPosition, charts: Charts): number {
  if (isCleared(position)) return 0;
  const planner = new Planner(position, charts);
  const inHand = movesInHand(position);
  let moves = 0;
  const bound = untilHalted(
    () => {
      moves = planner.boundForKind('anyPlan', inHand);
      while (moves <= inHand && !planner.find('anyPlan', moves)) moves++;
      return moves;
    },
    () => Math.max(moves, planner.lowerBound),
  );
  return bound > inHand ? Infinity : bound;
}
