import type { Puzzle } from '@puzzles/engine';
import { formatProgramInput } from '@puzzles/formats';
import { extrasOf } from './judge';

/** What passes between `stress` and a whole program, in the form that the puzzle's judge gives. */
export interface Dialogue {
  /** Whether one input may hold several cases. */
  takesSeveral: boolean;
  input(positions: readonly unknown[]): string;
  /**
   * The answer to the last case, given those that the program made to the `earlier` ones. Undefined
   * if no answer would be printed so. Only the amount of white space may differ, as judges allow.
   */
  answerIn(output: string, earlier: readonly number[]): number | undefined;
  /** What the output for case `number` must look like, if it is more than an integer: `Case #1: N`. */
  formOf(number: number): string | undefined;
}

const INTEGER = /[+-]?\d{1,15}(?!\d)/g;
const BARE_INTEGER = /^[+-]?\d{1,15}$/;
/** The answer is among the last numbers of the output. */
const MOST_GUESSES = 20;
const ANY_ANSWER = 987_654_321;

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
/** A puzzle in plain JavaScript may well give a number where text is due. */
const asLines = (value: unknown): string => String(value).replace(/\n?$/, '\n');

export function programDialogue(puzzle: Puzzle): Dialogue {
  const format = extrasOf(puzzle).programFormat;
  const { cases = 'one' } = format;
  const inputOf = (position: unknown): string =>
    asLines(format.input?.(position) ?? formatProgramInput(puzzle, position));
  const outputOf = (answers: readonly number[]): string[] =>
    answers.flatMap((answer, index) =>
      wordsOf(asLines(format.output?.(answer, index + 1) ?? answer)),
    );

  return {
    takesSeveral: cases !== 'one',
    input: (positions) =>
      (cases === 'counted' ? `${positions.length}\n` : '') + positions.map(inputOf).join(''),
    formOf: (number) =>
      format.output &&
      asLines(format.output(ANY_ANSWER, number)).trim().replace(String(ANY_ANSWER), 'N'),
    answerIn(output, earlier) {
      const usual = (word: string): string =>
        !format.output && BARE_INTEGER.test(word) ? String(Number(word)) : word;
      const printed = wordsOf(output).map(usual).join(' ');
      const numbers = (printed.match(INTEGER) ?? []).slice(-MOST_GUESSES).map(Number);
      // A statement may have words for "no solution", or for "solved already".
      return [...numbers, -1, 0].find(
        (guess) => outputOf([...earlier, guess]).join(' ') === printed,
      );
    },
  };
}
