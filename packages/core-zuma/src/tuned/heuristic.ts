import { untilHalted } from '@puzzles/engine/solver';
import type { ZumaPosition } from '../input/position';
import { isCleared, movesInHand } from '../rules';
import type { Charts } from './chart/charts';
import { countBound } from './counts';
import { instanceOf } from './instance';
import { cheapestPlanBound, findPlan, plannerFor, splitBound } from './planner';

/**
 * The moves of a position's shortest plan, which no solution can beat, or `Infinity` if no plan fits
 * the hand. If a limit strikes, it is the bound that was proved by then.
 */
export function planBound(position: ZumaPosition, charts: Charts): number {
  if (isCleared(position)) return 0;
  const inHand = movesInHand(position);
  let moves = countBound(instanceOf(position));
  if (moves > inHand) return Infinity;
  untilHalted(
    () => {
      const planner = plannerFor(position, charts);
      moves = Math.max(moves, splitBound(planner));
      moves = cheapestPlanBound(planner, 'anyPlan', { from: moves, to: inHand });
      while (moves <= inHand && !findPlan(planner, 'anyPlan', moves).plan) moves++;
    },
    () => undefined,
  );
  return moves > inHand ? Infinity : moves;
}
