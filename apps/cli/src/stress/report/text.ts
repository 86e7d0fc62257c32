import type { Puzzle } from '@puzzles/engine';
import { formatCount, plural } from '@puzzles/reporting';
import { describeStress, isShrunk, programDialogue, showCase } from '@puzzles/stress';
import type { Failure, FailureWording, SpeedWording, StressResult } from '@puzzles/stress';
import { describeMoves } from '../../steps';
import { NOT_RUN, type Layout, type Row } from './layout';

const MOST_MOVES = 50;
const MOVES_AT_AN_END = 15;

const indented = (text: string, margin: string): string => text.replaceAll('\n', `\n${margin}`);

function describeCalls({ title, calls }: FailureWording): string[] {
  return [
    title,
    ...calls.flatMap(({ input, expected, actual }, index) => [
      ...(index > 0 ? ['then'] : []),
      `  input:    ${input}`,
      `  expected: ${expected}`,
      `  yours:    ${indented(actual, '    ')}`,
    ]),
  ];
}

/** What a command read, where that is not the line that has been shown. */
function describeStdin(puzzle: Puzzle, { earlier, position }: Failure): string[] {
  const dialogue = programDialogue(puzzle);
  const before = dialogue.takesSeveral ? earlier.map((call) => call.position) : [];
  const input = dialogue.input([...before, position]).trimEnd();
  return input === showCase(puzzle, position) ? [] : ['As stdin:', `  ${indented(input, '  ')}`];
}

/** The lines of a solution, without the middle of a long one. */
function abridged(moves: string[]): string[] {
  if (moves.length <= MOST_MOVES) return moves;
  const left = plural(moves.length - 2 * MOVES_AT_AN_END, 'more move');
  const gap = `  ... ${left}, which --json gives ...`;
  return [...moves.slice(0, MOVES_AT_AN_END), gap, ...moves.slice(-MOVES_AT_AN_END)];
}

function describeProof(puzzle: Puzzle, { position, expected, moves }: Failure): string[] {
  if (!moves) return expected < 0 ? puzzle.explain(position, expected, []) : [];
  return [
    ...(moves.length > 0
      ? ['The moves:', ...abridged(describeMoves(puzzle, position, moves))]
      : []),
    ...puzzle.explain(position, expected, moves),
  ];
}

function describeSpeed({ slowest, profile, findings }: SpeedWording): string[] {
  const timeWidth = Math.max(...slowest.map(({ time }) => time.length));
  const nameWidth = Math.max(0, ...(profile?.functions ?? []).map(({ name }) => name.length));
  return [
    'The slowest cases:',
    ...slowest.map(({ input, time }) => `  ${time.padStart(timeWidth)}  ${input}`),
    ...(profile ? [profile.title] : []),
    ...(profile?.functions ?? []).map(({ name, share, calls }) =>
      `  ${share.padStart(4)}  ${name.padEnd(nameWidth)}  ${calls}`.trimEnd(),
    ),
    ...findings,
  ];
}

function hintsOf({ verdict, failure }: StressResult): string[] {
  if (verdict === 'timeLimit') return ['--time-limit 0 waits for any answer.'];
  const isCutShort =
    failure?.earlier.length === 0 && (!failure.minimal || failure.unnamed === 'late');
  return isCutShort
    ? ['--shrink-time gives more time to shrink the case and name the mistake.']
    : [];
}

/** What follows the failing case: the right moves, the cause, what was run, and where the time goes. */
function describeRest(puzzle: Puzzle, result: StressResult, isCommand: boolean): string[] {
  const { failure: wording, notes, speed } = describeStress(puzzle, result);
  const { failure } = result;
  // Why an answer is the least is of no help with one that never came in time.
  const isWrong = failure && result.verdict !== 'timeLimit';
  return [
    ...(failure && isCommand ? describeStdin(puzzle, failure) : []),
    ...(isWrong ? describeProof(puzzle, failure) : []),
    ...(wording?.cause.length ? ['', ...wording.cause] : []),
    ...notes,
    ...hintsOf(result),
    ...(speed?.slowest.length ? ['', ...describeSpeed(speed)] : []),
  ];
}

function describeOpening(puzzle: Puzzle, result: StressResult): string[] {
  const { headline, failure } = describeStress(puzzle, result);
  return [headline, ...(failure ? describeCalls(failure) : [])];
}

/** All that is known of one solution. */
export function reportOf(puzzle: Puzzle, { result, error, language, score }: Row): string[] {
  if (result) {
    return [...describeOpening(puzzle, result), ...describeRest(puzzle, result, !language)];
  }
  const mark = score ? [`Score: ${formatCount(score.passed)} of ${plural(score.of, 'case')}.`] : [];
  return [`${NOT_RUN}: ${error}`, ...mark];
}

/** The report on a single solution. It opens as soon as a wrong answer or a crash is confirmed. */
export function textLayout(puzzle: Puzzle): Layout {
  let isOpened = false;
  return {
    head: [],
    early(soFar) {
      isOpened = soFar.verdict !== 'timeLimit';
      return isOpened ? describeOpening(puzzle, soFar) : [];
    },
    row(row) {
      const { result, language } = row;
      if (!result) return [];
      if (!isOpened || !result.failure) return reportOf(puzzle, row);
      const smaller = isShrunk(puzzle, result.failure) ? describeOpening(puzzle, result) : [];
      return [...smaller.slice(1), ...describeRest(puzzle, result, !language)];
    },
    foot: () => [],
    isFull: true,
  };
}
