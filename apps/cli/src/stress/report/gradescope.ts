/** The `results.json` of a Gradescope autograder: a test for each solution. */
import type { Puzzle } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import type { Layout, Row } from './layout';
import { reportOf } from './text';

/** JSON can spell half a surrogate pair, but UTF-8 cannot, so a server may refuse the whole file. */
const storable = (text: string): string => escapeControls(text).replace(/\p{Cs}/gu, '\ufffd');

/** Without `--score`, a solution is worth one point. */
function testOf(puzzle: Puzzle, row: Row): { score: number; [member: string]: unknown } {
  const isPassed = row.result?.verdict === 'passed';
  return {
    name: storable(row.solution),
    name_format: 'text',
    score: row.score?.passed ?? Number(isPassed),
    max_score: row.score?.of ?? 1,
    status: isPassed ? 'passed' : 'failed',
    output: storable(reportOf(puzzle, row).join('\n')),
    output_format: 'text',
  };
}

export function gradescopeLayout(puzzle: Puzzle): Layout {
  return {
    head: [],
    row: () => [],
    foot(rows) {
      const tests = rows.map((row) => testOf(puzzle, row));
      const score = tests.reduce((sum, test) => sum + test.score, 0);
      return [JSON.stringify({ score, tests }, undefined, 2)];
    },
    isFull: true,
  };
}
