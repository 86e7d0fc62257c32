import type { Budget, Result, Solution, SolveOptions, StopReason } from '@puzzles/engine';
import { Halt } from '../bound/halt';
import type { Found, Planner } from '../bound/planner';
import type { ZumaPosition } from '../position';
import { isCleared, movesInHand, type ZumaMove } from '../rules';
import { construct } from './construct';
import { greedy, solutionOf } from './greedy';
import { searchUnderBound } from './search';

/**
 * The tuned path, from a settled position. A quick look for a plan gives a solution, a complete one
 * proves that none is shorter, and search closes the gap if one is left.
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

  const offer = (moves: ZumaMove[] | undefined): void => {
    const solution = solutionOf(moves, maxDepth);
    if (solution && solution.cost < (best?.cost ?? Infinity)) best = solution;
    budget.upperBound = best?.cost;
  };
  const build = (found: Found | undefined): void =>
    offer(found && construct(start, found.plan, planner.colors));
  /** The longest solution that would be news. */
  const longest = (): number => Math.min(inHand, maxDepth, (best?.cost ?? Infinity) - 1);
  const conclude = (reason: StopReason): Result<ZumaMove> => {
    const { lowerBound } = budget;
    if (lowerBound > inHand) return { status: 'unsolvable', stats: budget.stats() };
    if (best?.cost !== lowerBound) offer(greedy(start));
    const stats = budget.stats();
    if (best?.cost === lowerBound) return { status: 'solved', ...best, stats };
    return { status: 'stopped', reason, lowerBound, ...(best && { best }), stats };
  };

  budget.lowerBound = outlook.counted;
  try {
    budget.lowerBound = outlook.bound();
    build(outlook.climb('quick', budget.lowerBound, longest()));
    const shorter = outlook.climb('complete', budget.lowerBound, longest(), (moves) => {
      budget.lowerBound = moves + 1;
    });
    if (shorter) budget.lowerBound = shorter.moves;
    build(shorter);
  } catch (error) {
    if (error instanceof Halt) return conclude(error.reason);
    throw error;
  }
  if (budget.lowerBound > longest()) return conclude('maxDepth');
  offer(greedy(start));
  return searchUnderBound(start, budget.lowerBound, planner, budget, { best, observer });
}
