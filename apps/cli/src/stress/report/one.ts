import type { Puzzle } from '@puzzles/engine';
import { describeStress, type FailureWording, type StressResult } from '@puzzles/stress';
import { describeMoves } from '../../steps';

function describeCall({ input, expected, actual }: FailureWording['calls'][number]): string[] {
  return [
    `  input:    ${input}`,
    `  expected: ${expected}`,
    `  yours:    ${actual.replaceAll('\n', '\n    ')}`,
  ];
}

/** All that is known of one solution: the verdict, the case, its cause and the right moves. */
export function describeResult(puzzle: Puzzle, result: StressResult): string[] {
  const { headline, failure: wording, notes } = describeStress(puzzle, result);
  if (!result.failure || !wording) return [headline, ...notes];
  const { position, expected, moves = [] } = result.failure;
  const isProved = expected < 0 || result.failure.moves !== undefined;
  return [
    headline,
    wording.title,
    ...wording.calls.flatMap((call, index) => [
      ...(index > 0 ? ['then'] : []),
      ...describeCall(call),
    ]),
    ...(moves.length > 0 ? ['The moves:', ...describeMoves(puzzle, position, moves)] : []),
    ...(isProved ? puzzle.explain(position, expected, moves) : []),
    ...(wording.cause.length > 0 ? ['', ...wording.cause] : []),
    ...notes,
    ...(result.verdict === 'timeLimit' ? ['--time-limit 0 waits for any answer.'] : []),
  ];
}
