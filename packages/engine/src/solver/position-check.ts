import type { Puzzle, Step } from '../puzzle/puzzle';
import { checkObject } from './checks';

/**
 * The same puzzle, with every method that takes a position passing it through `check` first. The
 * rules and the solver can then trust their input, and no method can forget to check.
 *
 * @param check Returns a well-formed position, or throws an `InputError`. It must accept whatever
 * moves can make of a case.
 */
export function withPositionCheck<P, M, S extends Step<P, M>>(
  puzzle: Puzzle<P, M, S>,
  check: (position: unknown) => P,
): Puzzle<P, M, S> {
  return {
    ...puzzle,
    judge: { ...puzzle.judge, arguments: (position) => puzzle.judge.arguments(check(position)) },
    format: (position) => puzzle.format(check(position)),
    initialState: (position) => puzzle.initialState(check(position)),
    move: (position, move) => puzzle.move(check(position), move),
    isSolved: (position) => puzzle.isSolved(check(position)),
    solve: (position, options) => puzzle.solve(check(position), options),
    shrink: (position) => puzzle.shrink(check(position)),
    describe: (position) => puzzle.describe(check(position)),
    describeStep(step) {
      const { before, after } = checkObject('a step', step, '{ before, move, after }');
      return puzzle.describeStep({ ...step, before: check(before), after: check(after) });
    },
    notes: (position) => puzzle.notes(check(position)),
    explain: (position, answer, moves) => puzzle.explain(check(position), answer, moves),
  };
}
