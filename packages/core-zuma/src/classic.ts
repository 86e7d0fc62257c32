import { DEFAULT_MAX_STATES } from '@puzzles/engine';
import type { Algorithm, Budget, Result, SolveOptions } from '@puzzles/engine';
import { createBudget } from '@puzzles/engine/solver';
import { UNLIMITED, type ZumaPosition } from './input/position';
import { problemOf } from './problem';
import type { ZumaMove } from './rules';
import { greedy } from './tuned/greedy';
import { planBound } from './tuned/heuristic';
import { chartsFor } from './tuned/chart/charts';

/** The most tasks that the bound may work on for one board, before it settles for less. */
const TASKS_PER_BOARD = 20_000;

/** The engine's default is for small states. This keeps long ones to about a gigabyte too. */
const defaultMaxStates = ({ board, hand }: ZumaPosition): number =>
  Math.min(DEFAULT_MAX_STATES, Math.floor(1e9 / (200 + board.length + hand.length)));

/** The bound answers to the search's clock, but its tasks are not the search's nodes. */
export function heuristicFor(
  start: ZumaPosition,
  budget: Pick<Budget, 'spend'>,
  { maxTasks, maxStates }: { maxTasks: number; maxStates: number },
): (position: ZumaPosition) => number {
  let tasksLeft = 0;
  const charts = chartsFor(start, {
    spend: (work) => budget.spend(work),
    expand: (work, stored) =>
      --tasksLeft < 0 || stored > maxStates ? 'maxNodes' : budget.spend(work + 1),
  });
  return (position) => {
    tasksLeft = maxTasks;
    return planBound(position, charts);
  };
}

/** Search over every gap, from a settled position. Only `astar` and `idastar` get the bound. */
export function solveClassic(
  start: ZumaPosition,
  algorithm: Algorithm,
  options: SolveOptions<ZumaMove>,
): Result<ZumaMove> {
  const { memo, observer, maxDepth = Infinity, maxStates = defaultMaxStates(start) } = options;
  const budget = createBudget({ ...options, maxStates });
  const problem = problemOf(start);
  if (algorithm === 'astar' || algorithm === 'idastar')
    problem.heuristic = heuristicFor(start, budget, { maxTasks: TASKS_PER_BOARD, maxStates });
  // With an unlimited hand, only a known solution makes the tree finite.
  const known = start.hand === UNLIMITED ? greedy(start) : undefined;
  const best = known && known.cost <= maxDepth ? known : undefined;
  return budget.search(problem, { algorithm, memo, observer, best });
}
