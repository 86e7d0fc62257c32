import { answerOf, type GenerateOptions, type Result } from '@puzzles/engine';
import type { Source } from '../result';

/** A case that the user brings. */
export interface OwnCase {
  position: unknown;
  /** The answer that the user states. It counts only if the exact one cannot be proved in time. */
  expected?: number;
  /** Where the case stands, for the report: `cases.txt, line 3`, say. */
  label?: string;
}

export interface PlannedCase {
  position: unknown;
  /** Undefined if no answer is known. */
  expected: number | undefined;
  source: Source;
  label?: string;
  /** The answer that the user, or a stored suite, stated. */
  stated?: number;
}

/** The cases of a run. */
export interface Selection {
  /** Absent when the cases are the user's own. */
  seed?: number;
  /** What was asked of the generator, if it is used. */
  asked?: GenerateOptions;
  /** How many cases there are at most, without the spare ones. */
  count: number;
  /** Whether a failure that the judge could send must shrink only to such cases. */
  strict: boolean;
  /** Drawn cases are all different. While `spare` says that there is time, rare ones follow them. */
  cases(options?: { spare?: () => boolean }): AsyncIterable<PlannedCase>;
  /** Once `cases` has ended: whether they were all that the judge could send. */
  isExhaustive(): boolean;
  /** How many cases of the suite the options leave out. */
  countLeftOut(): Promise<number>;
}

export type Solve = (position: unknown) => Promise<Result<unknown>>;

/** A case with its exact answer, whatever was stated. */
export async function proved(
  solve: Solve,
  { position, expected: stated, label }: OwnCase,
  source: Source,
): Promise<PlannedCase> {
  const result = await solve(position);
  const expected = result.status === 'stopped' ? stated : answerOf(result);
  return { position, expected, stated, label, source };
}
