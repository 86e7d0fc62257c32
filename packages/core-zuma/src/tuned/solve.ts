import type { Budget, Result, Solution, SolveOptions, StopReason } from '@puzzles/engine';
import { Halt } from './halt';
import type { Planner } from './planner';
import { movesOf, type Way } from './chart/tasks';
import { greedy } from './greedy';
import type { ZumaPosition } from '../input/position';
import { isCleared, movesInHand, type ZumaMove } from '../rules';
import { construct } from './plans/construct';
import { searchUnderBound } from './search';

/**
 * The tuned path, from a settled position. Splits give a lower bound, and a simple plan a solution.
 * Any gap between the two is narrowed by looking at all plans, and then closed by search.
 */
export function solveTuned(
  start: ZumaPosition,
  planner: Planner,
  budget: Budget,
  { maxDepth = Infinity, observer }: Pick<SolveOptions<ZumaMove>, 'maxDepth' | 'observer'>,
): Result<ZumaMove> {
  if (isCleared(start)) return { status: 'solved', cost: 0, moves: [], stats: budget.stats() };
  const outlook = planner.outlook(start);
  const inHand = movesInHand(start);
  let best = undefined as Solution<ZumaMove> | undefined;

  /** The longest solution that would be news. */
  const longest = (): number => Math.min(inHand, maxDepth, (best?.cost ?? Infinity) - 1);
  const offer = (moves: ZumaMove[] | undefined): void => {
    if (moves && moves.length <= longest()) best = { cost: moves.length, moves };
    budget.upperBound = best?.cost;
  };
  const build = (way: Way | undefined): void => offer(way && construct(start, way, planner.colors));
  const raiseBound = (look: 'split' | 'anyPlan'): Way | undefined => {
    const way = planner.climb(outlook, look, budget.lowerBound, longest(), (moves) => {
      budget.lowerBound = moves + 1;
    });
    if (way) budget.lowerBound = movesOf(way);
    return way;
  };
  const conclude = (reason: StopReason): Result<ZumaMove> => {
    const { lowerBound } = budget;
    if (lowerBound > inHand) return { status: 'unsolvable', stats: budget.stats() };
    if (best?.cost !== lowerBound) offer(greedy(start)?.moves);
    const stats = budget.stats();
    if (best?.cost === lowerBound) return { status: 'solved', ...best, stats };
    return { status: 'stopped', reason, lowerBound, ...(best && { best }), stats };
  };

  budget.lowerBound = outlook.counted;
  budget.upperBound = undefined;
  try {
    budget.lowerBound = planner.bound(outlook);
    raiseBound('split');
    build(planner.climb(outlook, 'simplePlan', budget.lowerBound, longest()));
    build(raiseBound('anyPlan'));
  } catch (error) {
    if (error instanceof Halt) return conclude(error.reason);
    throw error;
  }
  if (budget.lowerBound > longest()) return conclude('maxDepth');
  offer(greedy(start)?.moves);
  return searchUnderBound(start, budget.lowerBound, planner, budget, { best, observer });
}
