/**
 * The types of the parameters that take a problem. Each takes the same problems as the public type
 * that it is named for. But where a form lacks `start` or `moves`, it has them as an optional `any`,
 * so that they can be read from `Parameters<typeof search>[0]` with no test of the form. Overloads
 * would do that too, but a generic wrapper of an overloaded function loses its type parameters.
 */
import type { GoalOptional, InPlaceProblem, Problem, SuccessorProblem } from './problem';

/** The condition always holds. It holds back the `any`, which would spoil inference, until `S` is known. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- No other type absorbs `undefined`.
type Absent<Name extends string, S> = Partial<Record<Name, [S] extends [unknown] ? any : never>>;

/** The problem `P`, as in `WithStarts`. */
export type Argument<P, S> = P | (Omit<P, 'start'> & { starts: readonly S[] } & Absent<'start', S>);

type BySuccessors<P, S> = Argument<P, S> & Absent<'moves' | 'apply' | 'cost', S>;

/** A `CopyingProblem`. */
export type CopyingArgument<S, M> =
  Argument<Problem<S, M>, S> | BySuccessors<SuccessorProblem<S>, S>;

/** An `AnyProblem`. */
export type AnyArgument<S, M> = CopyingArgument<S, M> | Argument<InPlaceProblem<S, M>, S>;

/** A `Graph`. */
export type GraphArgument<S, M> =
  | Argument<GoalOptional<Problem<S, M>, S>, S>
  | BySuccessors<GoalOptional<SuccessorProblem<S>, S>, S>;
