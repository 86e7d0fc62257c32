import type { Problem, Result, SearchOptions } from '@puzzles/engine';
import type { Budget } from '@puzzles/engine/solver';
import type { ZumaPosition } from '../input/position';
import { problemOf } from '../problem';
import { distinctMoves, type ZumaMove } from '../rules';
import type { Charts } from './chart/charts';
import { planBound } from './heuristic';

interface Known extends Pick<SearchOptions<unknown, ZumaMove>, 'best' | 'observer'> {
  /** A proved lower bound for the start. */
  floor: number;
}

/** Beside its own colour first, then inside a pair. This only orders moves; it drops none. */
function promiseOf({ board }: ZumaPosition, { index, color }: ZumaMove): number {
  if (board[index] === color) return 2;
  return index > 0 && board[index - 1] === board[index] ? 1 : 0;
}

/**
 * The engine's IDA* over every gap, under the plan bound. It settles the cases whose shortest plan
 * cannot be played.
 */
export function searchUnderBound(
  start: ZumaPosition,
  charts: Charts,
  budget: Budget,
  { floor, ...options }: Known,
): Result<ZumaMove> {
  const plain = problemOf(start);
  const problem: Problem<ZumaPosition, ZumaMove> = {
    ...plain,
    moves: (position) =>
      distinctMoves(position).sort((a, b) => promiseOf(position, b) - promiseOf(position, a)),
    heuristic: (position) => (position === plain.start ? floor : planBound(position, charts)),
  };
  return budget.search(problem, { ...options, algorithm: 'idastar', memo: 'bounded' });
}
