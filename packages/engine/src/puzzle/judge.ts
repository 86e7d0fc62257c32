/** The function that a contestant writes. It returns the answer as a 32-bit integer. */
export interface Signature {
  /** The class that holds the function, in the languages that have one. */
  className: string;
  /** In the order of the call. An `int` has 32 bits. */
  parameters: readonly { name: string; type: 'string' | 'int' | 'int[]' }[];
}

/** A case that was chosen to expose wrong solutions. The judge could send it. */
export interface SuiteCase<P = unknown> {
  position: P;
  /** The fewest moves, or -1. */
  expected: number;
  /** By name, the {@link Mistake.answers} of each mistake that can go wrong on this case. */
  mistaken?: Readonly<Record<string, readonly number[] | undefined>>;
}

/** A known way to get a puzzle wrong. */
export interface Mistake<P = unknown> {
  name: string;
  /** What code with this mistake does, in one sentence that starts "The code probably". */
  description: string;
  /**
   * What such code answers on a case that the judge could send. There are several answers where the
   * order in which it tries moves decides.
   */
  answers(position: P): readonly number[];
  /** Why such code fails on this case, in one sentence. */
  explain(position: P): string;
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
  /** Loads the cases that `stress` opens with, cheapest first. */
  loadSuite?(): Promise<readonly SuiteCase<P>[]>;
  /** Loads the catalogue of mistakes that `stress` can name. */
  loadMistakes?(): Promise<readonly Mistake<P>[]>;
}
