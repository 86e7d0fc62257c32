import type { Puzzle } from '@puzzles/engine';
import { formatJson, formatLine } from '@puzzles/formats';
import { plural } from '@puzzles/reporting';
import { describeMoves } from '../steps';
import type { Failure, Verdict } from './shrink';

/** How a stress run ended. */
export interface StressRun {
  seed: number;
  /** The cases tried, the failing one included. */
  cases: number;
  /** In seconds. */
  timeLimit: number;
  interrupted: boolean;
  failure?: Failure & {
    /** The case on which the solution first failed. */
    original: unknown;
    minimal: boolean;
    /** A best solution, if the case has any. */
    moves: unknown[] | undefined;
  };
}

const HEADLINES: Record<Verdict, string> = {
  wrongAnswer: 'Wrong answer',
  crash: 'Crash',
  timeLimit: 'Time limit: too slow',
};

function describeAttempt({ attempt }: Failure, timeLimit: number): string {
  if (attempt.kind === 'timeLimit') return `no answer within ${timeLimit} s (--time-limit 0 waits)`;
  if (attempt.kind === 'crash') return `no answer: ${attempt.detail.replaceAll('\n', '\n    ')}`;
  const { value } = attempt;
  if (typeof value === 'number') return String(value);
  return value === ''
    ? 'nothing was printed'
    : `${value.replaceAll('\n', '\n    ')} (not an integer)`;
}

export function describeRun(puzzle: Puzzle, run: StressRun): string[] {
  const { seed, cases, failure } = run;
  if (!failure) {
    const ending = run.interrupted ? 'Interrupted: no failure in' : 'Passed';
    return [`${ending} ${plural(cases, 'case')} (seed ${seed}).`];
  }
  const { position, original, moves = [] } = failure;
  const line = formatLine(puzzle, position);
  const first = formatLine(puzzle, original);
  const smallest = failure.minimal
    ? 'A minimal case'
    : 'The smallest case found within --shrink-time';
  return [
    `${HEADLINES[failure.verdict]} on case ${cases} (seed ${seed}).`,
    `${smallest}${line === first ? '' : `, shrunk from ${first}`}:`,
    `  input:    ${line}`,
    `  expected: ${failure.expected}`,
    `  yours:    ${describeAttempt(failure, run.timeLimit)}`,
    ...(moves.length > 0 ? ['The moves:', ...describeMoves(puzzle, position, moves)] : []),
    ...puzzle.explain(position, failure.expected, moves),
  ];
}

export function runAsJson(
  puzzle: Puzzle,
  { seed, cases, interrupted, failure }: StressRun,
): string {
  if (!failure) return formatJson({ verdict: interrupted ? 'interrupted' : 'passed', seed, cases });
  const { verdict, position, expected, attempt, moves, minimal, original } = failure;
  return formatJson({
    verdict,
    input: puzzle.format(position),
    expected,
    actual: attempt.kind === 'answer' ? attempt.value : null,
    error: attempt.kind === 'crash' ? attempt.detail : undefined,
    moves: moves?.map((move) => puzzle.serializeMove(move)),
    minimal,
    original: puzzle.format(original),
    seed,
    cases,
  });
}
