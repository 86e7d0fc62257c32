import type { AnyProblem, InPlaceProblem, Key, Problem, SuccessorProblem } from '../problem';
import { copyOf } from './copy';
import { startsOf } from './shared-names';
import { valueText } from './value';

/** A problem in the plain form, with nothing left to a default. */
export interface PlainProblem<S, M> extends Problem<S, M> {
  /** Every start; `start` is the first. */
  starts: readonly S[];
  key(state: S): Key;
  cost(state: S, move: M): number;
}

/**
 * Any form of a problem as `moves`, `apply`, `cost` and `key`, for code that plays single moves.
 * Its `apply` never changes a state. It is slower than the problem itself, so search that instead.
 */
export function plainForm<S, M = S>(problem: AnyProblem<S, M>): PlainProblem<S, M> {
  const given = problem as Partial<InPlaceProblem<S, M>>;
  const starts = startsOf(problem) ?? [given.start as S];
  const key = (state: S): Key => given.key?.(state) ?? valueText(state);
  const shared = { start: starts[0], starts, key, isGoal: (state: S) => problem.isGoal(state) };
  if (given.moves === undefined) {
    const successors = (state: S) => [...(problem as SuccessorProblem<S>).successors(state)];
    return {
      ...shared,
      moves: (state) => successors(state).map(([next]) => next as unknown as M),
      apply: (_, next) => next as unknown as S,
      cost: (state, next) =>
        successors(state).reduce(
          (least, [other, cost]) =>
            key(other) === key(next as unknown as S) ? Math.min(least, cost) : least,
          Infinity,
        ),
    };
  }
  const rules = problem as Problem<S, M>;
  return {
    ...shared,
    moves: (state) => rules.moves(state),
    apply(state, move) {
      if (given.undo === undefined) return rules.apply(state, move);
      const copy = copyOf(state);
      rules.apply(copy, move);
      return copy;
    },
    cost: (state, move) => rules.cost?.(state, move) ?? 1,
  };
}
