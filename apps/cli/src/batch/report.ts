import { answerOf, type Puzzle, type Result } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import {
  fieldCells,
  formatCsvRow,
  formatJson,
  formatMoves,
  placeOf,
  resultRecord,
  type CaseRecord,
  type Cell,
} from '@puzzles/formats';
import { bestOf, measureOf, roundCost } from '@puzzles/reporting';
import { expectedOf, type Judgement } from './judge';
import type { Task } from './task';

/** What became of a case. Only `check` has a judgement. */
export type Finding =
  | { position: unknown; result: Result<unknown>; judgement?: Judgement; error?: undefined }
  | { error: string };

const RESULT_COLUMNS = ['answer', 'status', 'moves', 'lowerBound', 'upperBound', 'error'];
const CHECK_COLUMNS = ['verdict', 'message'];
const OWN_KEYS = new Set([...RESULT_COLUMNS, ...CHECK_COLUMNS, 'reason', 'stats', 'line']);

/** Whether a case came from this program's own output, whose results are replaced and not kept. */
function isOwnOutput({ others }: CaseRecord): boolean {
  const status = others?.has('answer') ? others.get('status') : undefined;
  return /^(?:solved|unsolvable|stopped|invalid)$/.test(status ?? '');
}

/** The user's own columns, as the first cases show them. */
export function otherColumns(records: readonly CaseRecord[]): string[] {
  const names = records.flatMap((record) =>
    [...(record.others?.keys() ?? [])].filter(
      (name) => !isOwnOutput(record) || !OWN_KEYS.has(name),
    ),
  );
  return [...new Set(names)];
}

/** The first row of CSV output. A column of the user's that shares a name with ours is marked. */
export function csvHeader(puzzle: Puzzle, { command, others }: Task): string {
  const own = command === 'check' ? [...RESULT_COLUMNS, ...CHECK_COLUMNS] : RESULT_COLUMNS;
  const kept = others.map((name) => (own.includes(name) ? `${name} (input)` : name));
  return formatCsvRow([...kept, ...puzzle.fields.map((field) => field.name), ...own]);
}

function csvRow(puzzle: Puzzle, task: Task, record: CaseRecord, finding: Finding): string {
  const kept = task.others.map((name) => record.others?.get(name));
  const checked = (judgement?: Judgement): Cell[] =>
    task.command === 'check' ? [judgement?.verdict, judgement?.message] : [];
  if (finding.error !== undefined) {
    const given = puzzle.fields.map(({ name }) => record.fields?.[name]);
    return formatCsvRow([
      ...kept,
      ...given,
      '',
      'invalid',
      '',
      '',
      '',
      finding.error,
      ...checked(),
    ]);
  }
  const { position, result, judgement } = finding;
  const { input, answer, status, lowerBound, upperBound } = resultRecord(puzzle, position, result);
  const moves = formatMoves(puzzle, bestOf(result)?.moves ?? []);
  const [cost, least, most] = [answer, lowerBound, upperBound].map((one) => one && roundCost(one));
  const cells = [cost, status, moves, least, most, '', ...checked(judgement)];
  return formatCsvRow([...kept, ...fieldCells(puzzle, input), ...cells]);
}

function jsonLine(puzzle: Puzzle, record: CaseRecord, finding: Finding): string {
  const { file, line } = record;
  if (finding.error !== undefined) {
    return formatJson({ status: 'invalid', answer: null, file, line, error: finding.error });
  }
  const { position, result, judgement } = finding;
  const solved = resultRecord(puzzle, position, result);
  if (!judgement || !record.fields) return formatJson(file ? { ...solved, file } : solved);
  const expected = expectedOf(record, measureOf(puzzle, position));
  return formatJson({ ...solved, file, line, expected, ...judgement });
}

function textLine({ command }: Task, record: CaseRecord, finding: Finding): string {
  if (finding.error !== undefined)
    return command === 'check' ? escapeControls(`${placeOf(record)}: invalid`) : '!';
  const { result, judgement } = finding;
  if (judgement)
    return escapeControls(`${placeOf(record)}: ${judgement.verdict}: ${judgement.message}`);
  return result.status === 'stopped' ? '?' : String(roundCost(answerOf(result)));
}

/** The line of output for one case. */
export function reportLine(
  puzzle: Puzzle,
  task: Task,
  record: CaseRecord,
  finding: Finding,
): string {
  if (task.format === 'text') return textLine(task, record, finding);
  return task.format === 'csv'
    ? csvRow(puzzle, task, record, finding)
    : jsonLine(puzzle, record, finding);
}
