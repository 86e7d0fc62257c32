import type { Puzzle, Result } from '@puzzles/engine';
import { formatJson, resultRecord } from '@puzzles/formats';
import { describeAmount, describeStop, measureOf } from '@puzzles/reporting';
import { EXIT, noteExit } from '../exit';
import { methodOf, positionOf } from '../solving';
import { describeMoves } from '../steps';
import { print } from '../terminal/print';
import { createSolver } from '../threads/solver';
import type { Run } from './run';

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
  const result = await createSolver(puzzle)(position, method);
  if (result.status === 'stopped') noteExit(EXIT.stopped);
  if (flags.json) print(formatJson(resultRecord(puzzle, position, result)));
  else {
    const outcome = describeResult(puzzle, position, result);
    print(puzzle.describe(position), ...puzzle.notes(position), ...outcome);
  }
};
