import type { LanguageName } from '@puzzles/languages';
import type { Score, StressResult } from '@puzzles/stress';

/** One solution's result, or why it has none. */
export type Row = {
  solution: string;
  /** Absent for a command. */
  language?: LanguageName;
  /** Present with `--score`, even if the solution could not be run. */
  score?: Score;
  elapsedMs: number;
} & ({ result: StressResult; error?: undefined } | { result?: undefined; error: string });

/** A way to print rows, each as soon as it is known. */
export interface Layout {
  head: string[];
  /** What is printed of a failure at once, before it is shrunk and named. */
  early?(soFar: StressResult): string[];
  row(row: Row, index: number): string[];
  foot(rows: readonly Row[]): string[];
  /** Whether a row tells all that is known, and not only the verdict and the case. */
  isFull: boolean;
}

export const NOT_RUN = 'Not run';

export const skippedOf = ({ skipped }: StressResult): number =>
  Object.values(skipped).reduce((sum, count) => sum + count);
