import { InputError } from './errors';
import { spaceOf, type Rules } from './forms/space';
import { SuccessorRules } from './forms/successors';
import { copyOf } from './forms/copy';
import type { AnyProblem, Graph } from './problem';
import type { Solution } from './result';
import { applyMove } from './run/callbacks';
import { quote } from './solver/wording';

/** The state after `move` in an in-place problem, played on a copy. */
function applyToCopy<S, M>(rules: Rules<S, M>, state: S, move: M): S {
  try {
    return applyMove(rules, copyOf(state), move);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new InputError(
      `apply() failed on a copy of the state (${error.message}); a state with private (#) fields ` +
        'cannot be copied, so play the moves on it yourself',
      'apply',
    );
  }
}

/**
 * The states along a solution, from its start to the goal: one more than it has moves. In place they
 * are copies, and the problem's own state is left alone.
 *
 * ```js
 * import { search, statesAlong } from '@puzzles/engine';
 *
 * const doubling = {
 *   start: 1,
 *   moves: () => ['+1', '*2'],
 *   apply: (n, move) => (move === '+1' ? n + 1 : n * 2),
 *   isGoal: (n) => n === 10,
 * };
 * console.log(statesAlong(doubling, search(doubling))); // => [ 1, 2, 4, 5, 10 ]
 * ```
 */
export function statesAlong<S, M = S>(
  problem: AnyProblem<S, M> | Graph<S, M>,
  solution: Pick<Solution<M>, 'moves' | 'startIndex'>,
): S[] {
  const { rules, starts } = spaceOf<S, M>(problem, []);
  const { moves, startIndex = starts.length === 1 ? 0 : undefined } = Object(solution) as Partial<
    Solution<M>
  >;
  if (!Array.isArray(moves)) {
    throw new InputError(
      'statesAlong needs a solution: a result that is solved, or the best of one that stopped',
      'solution',
    );
  }
  if (startIndex === undefined || !(startIndex in starts)) {
    throw new InputError(
      `the solution's startIndex must name one of the ${starts.length} starts, not ${quote(startIndex)}`,
      'solution',
    );
  }
  const start = starts[startIndex];
  if (rules instanceof SuccessorRules) return [start, ...(moves as unknown[] as S[])];

  const play = rules.undo ? applyToCopy : applyMove;
  const states = [rules.undo ? copyOf(start) : start];
  for (const move of moves) states.push(play(rules, states[states.length - 1], move));
  return states;
}
