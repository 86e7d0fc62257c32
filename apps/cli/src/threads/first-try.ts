import type { Puzzle, Result } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';

/** Solves a case, or gives undefined if it must be started again with more time. */
export type FirstTry = (position: unknown) => Result<unknown> | undefined;

/**
 * A solver that may hold its thread only for the next `ms` milliseconds.
 *
 * Once it has been told to stop, its result is dropped, even a proved one. A solver may finish by
 * another route when it is hurried, and then the moves would depend on the machine's load.
 */
export function firstTry(puzzle: Puzzle, method: Method, ms: number): FirstTry {
  const deadline = performance.now() + ms;
  let wasHurried = false;
  const signal = {
    get aborted(): boolean {
      return (wasHurried ||= performance.now() > deadline);
    },
  };
  const options = { ...method, signal };
  return (position) => {
    const result = puzzle.solve(position, options);
    return wasHurried ? undefined : result;
  };
}
