import { LimitError } from '../errors';
import type { Result } from '../result';

/** A result as a judge wants it: the minimum, or -1. Throws a `LimitError` rather than guess. */
export function answerOf(result: Result<unknown>): number {
  if (result.status === 'stopped') throw new LimitError(result);
  return result.status === 'solved' ? result.cost : -1;
}

/** What to play next. */
export interface Hint<M> {
  /** Absent when the position is solved or lost, or no solution was found within the limit. */
  move?: M;
  /** The search behind it. The move is proved best when this is `solved`. */
  result: Result<M>;
}

/** The first move of a result's best solution. */
export function hintOf<M>(result: Result<M>): Hint<M> {
  const solution = result.status === 'stopped' ? result.best : result;
  return solution && 'moves' in solution && solution.moves.length > 0
    ? { move: solution.moves[0], result }
    : { result };
}
