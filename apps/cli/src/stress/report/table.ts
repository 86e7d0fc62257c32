import type { Puzzle } from '@puzzles/engine';
import { formatCount, formatTime, plural } from '@puzzles/reporting';
import { describeAttempt, showCase, VERDICT_NAMES, type StressResult } from '@puzzles/stress';
import { NOT_RUN, skippedOf, type Layout, type Row } from './layout';

const VERDICT_WIDTH = Math.max(...Object.values(VERDICT_NAMES).map(({ length }) => length));
const SCORE_WIDTH = '1,000/1,000'.length;
const LONGEST_CASE = 80;
const LONGEST_DETAIL = 200;

const cut = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}...` : text;

function detailOf(puzzle: Puzzle, result: StressResult): string {
  const { failure, timeLimitMs, slowestMs, score } = result;
  if (result.cases === 0) return '';
  if (!failure) {
    const skipped = score ? result.skipped.tooSlow : skippedOf(result);
    return `slowest ${formatTime(slowestMs)}${skipped > 0 ? `, ${formatCount(skipped)} skipped` : ''}`;
  }
  const { position, expected, attempt, mistake, earlier } = failure;
  const actual = describeAttempt(attempt, timeLimitMs);
  const cause = earlier.length > 0 ? 'keeps state between calls' : mistake?.name;
  const what = attempt.kind === 'answer' ? `expected ${expected}, got ${actual}` : actual;
  const unrun = score ? result.skipped.tooSlow : 0;
  return [
    unrun > 0 ? `${formatCount(unrun)} not run; ` : '',
    `${cut(showCase(puzzle, position), LONGEST_CASE)}: ${what}`,
    cause ? ` (${cause})` : '',
  ].join('');
}

/** The row's outcome on one line, without its verdict. */
export function summaryOf(puzzle: Puzzle, { solution, result, error }: Row): string {
  const detail = result ? detailOf(puzzle, result) : error.replace(`cannot load ${solution}: `, '');
  return cut(detail.replace(/\s*\n\s*/g, ' '), LONGEST_DETAIL);
}

export const verdictOf = ({ result }: Row): string =>
  result ? VERDICT_NAMES[result.verdict] : NOT_RUN;

/** A table for people. `paths` are all that will come, so that the first column fits them. */
export function tableLayout(puzzle: Puzzle, paths: readonly string[], isScored: boolean): Layout {
  const width = paths.reduce((most, { length }) => Math.max(most, length), 'solution'.length);
  function line(solution: string, verdict: string, count: string, detail: string): string[] {
    const name = solution.replaceAll('\n', ' ').padEnd(width);
    const figure = count.padStart(isScored ? SCORE_WIDTH : 'cases'.length);
    return [[name, verdict.padEnd(VERDICT_WIDTH), figure, detail].join('  ').trimEnd()];
  }
  function countOf({ result, score }: Row): string {
    if (score) return `${formatCount(score.passed)}/${formatCount(score.of)}`;
    return result && !isScored ? formatCount(result.cases) : '-';
  }
  return {
    head: line('solution', 'verdict', isScored ? 'score' : 'cases', 'detail'),
    row: (row) => line(row.solution, verdictOf(row), countOf(row), summaryOf(puzzle, row)),
    foot(rows) {
      const results = rows.flatMap(({ result }) => result ?? []);
      const passed = results.filter(({ verdict }) => verdict === 'passed').length;
      const seed = results.at(0)?.seed;
      const ending = seed === undefined ? '.' : ` (seed ${seed}).`;
      return ['', `${formatCount(passed)} of ${plural(paths.length, 'solution')} passed${ending}`];
    },
    isFull: false,
  };
}
