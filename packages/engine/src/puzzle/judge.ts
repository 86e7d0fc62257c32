import type { CopyingProblem } from '../problem';
import type { Random } from './random';

/** The function that a contestant writes. It returns the answer as a 32-bit integer. */
export interface Signature {
  /** The class that holds the function, in the languages that have one. */
  className: string;
  /** In the order of the call. An `int` has 32 bits. */
  parameters: readonly { name: string; type: 'string' | 'int' | 'int[]' }[];
}

/** One program that makes a mistake. It takes only cases that the judge could send. */
export interface MistakeVersion<P = unknown> {
  /** What the program answers, or undefined if the case is too heavy to work that out. */
  answer(position: P): number | undefined;
  /** Its `answer` to each case of the suite, in order, if working those out would take long. */
  onSuite?: readonly (number | undefined)[];
  /**
   * Shared by versions that differ only in the order of their moves. They are a sample of the orders,
   * so a solution may match one of them on one case, and another on the next.
   */
  family?: string;
  /**
   * Why it fails on a case that it gets wrong, in one sentence. `moves` is the best solution that
   * is printed above that sentence, and empty if there is none.
   */
  explain(position: P, moves?: readonly unknown[]): string;
}

/** A known way to get a puzzle wrong. */
export interface Mistake<P = unknown> {
  name: string;
  /** What code with this mistake does, in one sentence that starts "The code probably". */
  description: string;
  /** They differ in details that change which cases fail, such as the order of the moves. */
  versions: readonly MistakeVersion<P>[];
}

/** How a whole program reads its input and prints its answers, as a contest's statement gives it. */
export interface ProgramFormat<P = unknown> {
  /**
   * How many cases an input holds: `one`, the default; several after a line with their number
   * (`counted`); or several until the input ends (`untilEnd`).
   */
  cases?: 'one' | 'counted' | 'untilEnd';
  /** The lines of one case. Default: the puzzle's usual ones. */
  input?(position: P): string;
  /** What a program prints for an answer. Cases are numbered from 1. Default: the bare integer. */
  output?(answer: number, caseNumber: number): string;
}

/** The contest that set a puzzle, and how it calls a solution. */
export interface Judge<P = unknown> {
  name: string;
  functionName: string;
  /** Lets `stress` run solutions in languages that need types. */
  signature?: Signature;
  /** What the function is called with. */
  arguments(position: P): unknown[];
  /** Roughly how many steps a plain solution takes on a case. Only ratios of it are used. */
  workload?(position: P): number;
  /** A case that the judge could send, in another form with the same answer: mirrored, say. */
  disguise?(position: P, random: Random): P;
  /** Loads the cases that `stress` opens with, and their answers, cheapest first. */
  loadSuite?(): Promise<readonly { position: P; expected: number }[]>;
  /** Loads the catalogue of mistakes that `stress` can name. */
  loadMistakes?(): Promise<readonly Mistake<P>[]>;
}

/**
 * Further members of a judge. They are no part of {@link Judge}, because a user's judge may use one of
 * these names for something of its own. A member of another shape counts as absent.
 */
export interface JudgeExtras<P = unknown> {
  /** A random case near this one that the judge could send, or undefined if this try found none. */
  mutate?(position: P, random: Random): P | undefined;
  /**
   * A case as a plain solution would search it, so that `stress` can count its states for a slow
   * one. Default: the `problem` of the puzzle's definition.
   */
  plainProblem?(position: P): CopyingProblem<unknown, unknown>;
  /** How to make a right solution of this puzzle quicker. `stress` prints it for a slow one. */
  slowAdvice?: string;
  /** The input and output of a program that `stress` runs as a command. */
  programFormat?: ProgramFormat<P>;
  /** Whether each case gets a process of its own, so that state left by a call does no harm. */
  processPerCase?: boolean;
}
