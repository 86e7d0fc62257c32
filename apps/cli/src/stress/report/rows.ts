import type { Puzzle } from '@puzzles/engine';
import { formatCsvRow, formatJson, formatLine } from '@puzzles/formats';
import type { LanguageName } from '@puzzles/languages';
import { formatCount, formatTime, plural } from '@puzzles/reporting';
import { describeAttempt, stressRecord, VERDICT_NAMES, type StressResult } from '@puzzles/stress';

/** One solution's result, or why it has none. */
export type Row = { solution: string; language?: LanguageName } & (
  { result: StressResult; error?: undefined } | { result?: undefined; error: string }
);

/** A way to print rows, each as soon as it is known. */
export interface Layout {
  head: string[];
  row(row: Row): string[];
  foot(rows: readonly Row[]): string[];
  /** Whether a row names the user's own cases whose stated answer is wrong. */
  showsDisputes?: boolean;
}

const skippedOf = ({ skipped }: StressResult): number =>
  Object.values(skipped).reduce((sum, count) => sum + count);

export function jsonLayout(puzzle: Puzzle): Layout {
  return {
    head: [],
    row({ solution, language, result, error }) {
      const record = result ? stressRecord(puzzle, result) : { verdict: 'invalid', error };
      return [formatJson({ solution, language, ...record })];
    },
    foot: () => [],
    showsDisputes: true,
  };
}

const CSV_COLUMNS = [
  ...['solution', 'language', 'verdict', 'cases', 'skipped', 'input', 'expected', 'actual'],
  ...['earlier', 'mistake', 'error', 'seed'],
];

export function csvLayout(puzzle: Puzzle): Layout {
  return {
    head: [formatCsvRow(CSV_COLUMNS)],
    row({ solution, language, result, error }) {
      const record = result && stressRecord(puzzle, result);
      const failure = result?.failure;
      return [
        formatCsvRow([
          ...[solution, language, record?.verdict ?? 'invalid', record?.cases],
          result && skippedOf(result),
          failure && formatLine(puzzle, failure.position),
          ...[record?.expected, record?.actual],
          failure?.earlier.map(({ position }) => formatLine(puzzle, position)).join('; '),
          ...[record?.mistake?.name, record?.error ?? error, record?.seed],
        ]),
      ];
    },
    foot: () => [],
  };
}

function detailOf(puzzle: Puzzle, result: StressResult): string {
  const { failure, timeLimitMs, slowestMs } = result;
  if (result.cases === 0) return '';
  if (!failure) {
    const skipped = skippedOf(result);
    return `slowest ${formatTime(slowestMs)}${skipped > 0 ? `, ${formatCount(skipped)} skipped` : ''}`;
  }
  const { position, expected, attempt, mistake, earlier } = failure;
  const actual = describeAttempt(attempt, timeLimitMs);
  const cause = earlier.length > 0 ? 'keeps state between calls' : mistake?.name;
  const what = attempt.kind === 'answer' ? `expected ${expected}, got ${actual}` : actual;
  return `${formatLine(puzzle, position)}: ${what}${cause ? ` (${cause})` : ''}`;
}

const NOT_RUN = 'Not run';
const VERDICT_WIDTH = Math.max(...Object.values(VERDICT_NAMES).map(({ length }) => length));
const LONGEST_DETAIL = 200;

/** A table for people. `paths` are all that will come, so that the first column fits them. */
export function tableLayout(puzzle: Puzzle, paths: readonly string[]): Layout {
  const width = paths.reduce((most, { length }) => Math.max(most, length), 'solution'.length);
  function line(solution: string, verdict: string, cases: string, detail: string): string[] {
    const cut = detail.length > LONGEST_DETAIL ? `${detail.slice(0, LONGEST_DETAIL)}...` : detail;
    const cells = [solution.padEnd(width), verdict.padEnd(VERDICT_WIDTH), cases.padStart(5), cut];
    return [
      cells
        .join('  ')
        .replace(/\s*\n\s*/g, ' ')
        .trimEnd(),
    ];
  }
  return {
    head: line('solution', 'verdict', 'cases', 'detail'),
    row: ({ solution, result, error }) =>
      result
        ? line(
            solution,
            VERDICT_NAMES[result.verdict],
            formatCount(result.cases),
            detailOf(puzzle, result),
          )
        : line(solution, NOT_RUN, '-', error.replace(`cannot load ${solution}: `, '')),
    foot(rows) {
      const results = rows.flatMap(({ result }) => result ?? []);
      const passed = results.filter(({ verdict }) => verdict === 'passed').length;
      const seed = results.at(0)?.seed;
      const ending = seed === undefined ? '.' : ` (seed ${seed}).`;
      return ['', `${formatCount(passed)} of ${plural(paths.length, 'solution')} passed${ending}`];
    },
  };
}
