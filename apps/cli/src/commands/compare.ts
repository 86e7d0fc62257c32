import { answerOf, InputError, type Result } from '@puzzles/engine';
import { caseJson } from '@puzzles/engine/solver';
import { formatJson, resultRecord } from '@puzzles/formats';
import {
  classicPairs,
  formatCount,
  formatTime,
  roundCost,
  STOP_REASONS,
  type Method,
} from '@puzzles/reporting';
import { formatBounds, methodOf, positionOf, wasAborted } from '../solving';
import { print } from '../terminal/print';
import { createSolver } from '../threads/solver';
import type { Flags } from '../usage/flags';
import type { Run } from './run';

type Pair = Pick<Method, 'algorithm' | 'memo'>;
type Row = Pair & ({ result: Result<unknown> } | { error: string });

/** The tuned path, then every allowed pair that `--algorithm` and `--memo` leave. */
function pairsOf(flags: Flags): Pair[] {
  const classic = classicPairs().filter(({ algorithm, memo }) => {
    return algorithm === (flags.algorithm ?? algorithm) && memo === (flags.memo ?? memo);
  });
  return [{ algorithm: 'auto' }, ...classic];
}

function tableRow(algorithm: string, memo: string, figures: string[], note = ''): string {
  const cells = figures.map((figure, index) => figure.padStart(index === 0 ? 7 : 12));
  return `${[algorithm.padEnd(9), memo.padEnd(7), ...cells].join(' ')}  ${note}`.trimEnd();
}

function describeRow(row: Row): string {
  const { algorithm = '', memo = '-' } = row;
  if ('error' in row) return tableRow(algorithm, memo, ['!'], row.error);
  const { result } = row;
  const { expanded, stored, elapsedMs } = result.stats;
  const work = [formatCount(expanded), formatCount(stored), formatTime(elapsedMs)];
  if (result.status !== 'stopped')
    return tableRow(algorithm, memo, [String(roundCost(answerOf(result))), ...work]);
  const bounds = formatBounds(result.lowerBound, result.best?.cost);
  return tableRow(algorithm, memo, [bounds, ...work], `stopped (${STOP_REASONS[result.reason]})`);
}

export const run: Run = async (puzzle, words, flags) => {
  // Here a memo may be named alone: it picks the rows of every algorithm that allows it.
  const limits = methodOf(flags.algorithm ? flags : { ...flags, memo: undefined });
  const position = positionOf(puzzle, words, flags);
  const solve = createSolver(puzzle);
  if (!flags.json) {
    const header = tableRow('algorithm', 'memo', ['answer', 'nodes', 'stored', 'time']);
    print(puzzle.describe(position), ...puzzle.notes(position), '', header);
  }

  const rows: Row[] = [];
  for (const { algorithm, memo } of pairsOf(flags)) {
    const row: Row = await solve(position, { ...limits, algorithm, memo }).then(
      (result) => ({ algorithm, memo, result }),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        return { algorithm, memo, error: error.message };
      },
    );
    rows.push(row);
    if (!flags.json) print(describeRow(row));
    if ('result' in row && wasAborted(row.result)) break;
  }
  if (!flags.json) return;

  const records = rows.map((row) => {
    const { algorithm, memo = null } = row;
    if ('error' in row)
      return { algorithm, memo, status: 'invalid', answer: null, error: row.error };
    return { algorithm, memo, ...resultRecord(puzzle, position, row.result), input: undefined };
  });
  const { status, answer } = records.find((record) => record.answer !== null) ?? records[0];
  print(formatJson({ status, answer, input: caseJson(puzzle, position), rows: records }));
};
