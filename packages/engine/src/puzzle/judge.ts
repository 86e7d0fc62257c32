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
  /** Why it fails on a case that it gets wrong, in one sentence. */
  explain(position: P): string;
}

/** A known way to get a puzzle wrong. */
export interface Mistake<P = unknown> {
  name: string;
  /** What code with this mistake does, in one sentence that starts "The code probably". */
  description: string;
  /** They differ in details that change which cases fail, such as the order of the moves. */
  versions: readonly MistakeVersion<P>[];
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
