import { createBudget, type Algorithm, type Result, type SolveOptions } from '@puzzles/engine';
import { lowerBound } from './bound/heuristic';
import { Planner } from './bound/planner';
import { UNLIMITED, type ZumaPosition } from './position';
import { problemOf } from './problem';
import type { ZumaMove } from './rules';
import { greedy, solutionOf } from './tuned/greedy';

/** Search over every gap, from a settled position. Only `astar` and `idastar` get the bound. */
export function solveClassic(
  start: ZumaPosition,
  algorithm: Algorithm,
  options: SolveOptions<ZumaMove>,
): Result<ZumaMove> {
  const budget = createBudget(options);
  const problem = problemOf(start);
  if (algorithm === 'astar' || algorithm === 'idastar') {
    // The bound answers to the clock, but its cells are not nodes of this search.
    const planner = new Planner(start, {
      spend: (work) => budget.spend(work),
      expand: (work) => budget.spend(work + 1),
    });
    problem.heuristic = (position) => lowerBound(planner, position);
  }
  // With an unlimited hand, only a known solution makes the tree finite.
  const best = start.hand === UNLIMITED ? solutionOf(greedy(start), options.maxDepth) : undefined;
  return budget.search(problem, {
    algorithm,
    memo: options.memo,
    observer: options.observer,
    best,
  });
}
