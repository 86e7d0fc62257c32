import type { ZumaPosition } from '../input/position';
import { isCleared, movesInHand } from '../rules';
import { Halt } from './halt';
import type { Planner } from './planner';
import { movesOf } from './chart/tasks';

/**
 * A lower bound on the moves that clear a position, worked out only as far as it takes to pass
 * `enough`. If a limit strikes, it is what was proved by then.
 */
export function lowerBound(planner: Planner, position: ZumaPosition, enough = Infinity): number {
  if (isCleared(position)) return 0;
  const outlook = planner.outlook(position);
  const inHand = movesInHand(position);
  let bound = outlook.counted;
  try {
    if (bound <= enough) bound = planner.bound(outlook);
    if (bound === Infinity) return bound;
    for (const look of ['split', 'anyPlan'] as const) {
      const way = planner.climb(outlook, look, bound, Math.min(enough, inHand), (moves) => {
        bound = moves + 1;
      });
      if (way) bound = movesOf(way);
    }
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  return bound > inHand ? Infinity : bound;
}
