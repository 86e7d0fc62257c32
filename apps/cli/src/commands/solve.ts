import type { Puzzle, Result } from '@puzzles/engine';
import { formatJson, resultRecord } from '@puzzles/formats';
import { describeAmount, describeStop, measureOf, type Method } from '@puzzles/reporting';
import { EXIT, noteExit } from '../exit';
import { isOwn } from '../puzzles';
import { methodOf, positionOf, solveWithinMemory } from '../solving';
import { describeMoves } from '../steps';
import { print } from '../terminal/print';
import type { Run } from './run';

/** Starting a worker takes as long as starting Node, and most cases take far less. */
const AT_ONCE_MS = 60;

/**
 * The one search that runs on the main thread: a quick case of a puzzle of ours, which heeds its
 * signal. A hurried solver may finish by another route, so then its result is dropped.
 */
function solveAtOnce(
  puzzle: Puzzle,
  position: unknown,
  method: Method,
): Result<unknown> | undefined {
  if (isOwn(puzzle)) return undefined;
  const end = performance.now() + AT_ONCE_MS;
  const signal = {
    get aborted(): boolean {
      return performance.now() > end;
    },
  };
  const result = solveWithinMemory(puzzle, position, { ...method, signal });
  return signal.aborted ? undefined : result;
}

function describeResult(puzzle: Puzzle, position: unknown, result: Result<unknown>): string[] {
  const measure = measureOf(puzzle, position);
  switch (result.status) {
    case 'solved':
      return [
        `Answer: ${describeAmount(result.cost, measure)}, the proved minimum`,
        ...describeMoves(puzzle, position, result.moves),
        ...puzzle.explain(position, result.cost, result.moves),
      ];
    case 'unsolvable':
      return ['Answer: -1, proved to have no solution', ...puzzle.explain(position, -1, [])];
    case 'stopped':
      return [
        `No proved answer. The search ${describeStop(result, measure)}.`,
        ...(result.best
          ? ['The best solution found:', ...describeMoves(puzzle, position, result.best.moves)]
          : []),
        ...(result.reason === 'timeLimit' ? ['Give it longer with --time-limit SECONDS.'] : []),
      ];
  }
}

export const run: Run = async (puzzle, words, flags) => {
  const method = methodOf(flags);
  const position = positionOf(puzzle, words, flags);
  const result =
    solveAtOnce(puzzle, position, method) ??
    (await (await import('../threads/solver')).createSolver(puzzle)(position, method));
  if (result.status === 'stopped') noteExit(EXIT.stopped);
  if (flags.json) print(formatJson(resultRecord(puzzle, position, result)));
  else {
    const outcome = describeResult(puzzle, position, result);
    print(puzzle.describe(position), ...puzzle.notes(position), ...outcome);
  }
};
