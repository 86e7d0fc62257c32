import { InputError, type Puzzle, type Result } from '@puzzles/engine';
import { placeOf, type CaseRecord } from '@puzzles/formats';
import { describeStop, measureOf } from '@puzzles/reporting';
import { expectedOf, judge } from './judge';
import { reportLine, type Finding } from './report';
import type { Task } from './task';

/** How many cases ended each way. */
export type Tally = Record<'ok' | 'mismatch' | 'invalid' | 'stopped', number>;

/** The results of the first `count` of some cases. */
export interface Slice {
  count: number;
  output: string;
  /** For stderr. */
  messages: string[];
  tally: Tally;
  elapsedMs: number;
  /** The next case was begun, and needs more time than the slice had. */
  slowNext: boolean;
}

/** Solves a case of a slice, or gives undefined to leave it for a later one. */
export type SliceSolver = (position: unknown, isFirst: boolean) => Result<unknown> | undefined;

/** A slice begins no case after this long. */
export const SLICE_MS = 20;

/** Reading the clock is a good part of a quick case's time, so it is read once for this many. */
const QUICK_CASES = 16;
const QUICK_MS = 0.05;

export function emptyTally(): Tally {
  return { ok: 0, mismatch: 0, invalid: 0, stopped: 0 };
}

/** What becomes of one case, or undefined if `solve` left it for later. */
function find(
  puzzle: Puzzle,
  task: Task,
  record: CaseRecord,
  solve: SliceSolver,
  isFirst: boolean,
): Finding | undefined {
  if (!record.fields) return record;
  try {
    const fields = task.settings ? { ...task.settings, ...record.fields } : record.fields;
    const position = puzzle.parse(fields, task);
    if (task.command === 'check') expectedOf(record, measureOf(puzzle, position));
    const result = solve(position, isFirst);
    if (!result) return undefined;
    if (task.command === 'batch') return { position, result };
    return { position, result, judgement: judge(puzzle, position, record, result) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error: error.message };
  }
}

function outcomeOf(finding: Finding): keyof Tally {
  if (finding.error !== undefined) return 'invalid';
  const verdict = finding.judgement?.verdict;
  if (verdict) return verdict === 'unknown' ? 'stopped' : verdict;
  return finding.result.status === 'stopped' ? 'stopped' : 'ok';
}

/** Works through cases for a short while, so that results flow. */
export function runSlice(
  puzzle: Puzzle,
  task: Task,
  records: readonly CaseRecord[],
  solve: SliceSolver,
): Slice {
  const start = performance.now();
  const lines: string[] = [];
  const messages: string[] = [];
  const tally = emptyTally();
  let slowNext = false;
  for (const record of records) {
    const finding = find(puzzle, task, record, solve, lines.length === 0);
    slowNext = finding === undefined;
    if (!finding) break;
    tally[outcomeOf(finding)]++;
    lines.push(reportLine(puzzle, task, record, finding));
    if (finding.error !== undefined) messages.push(`${placeOf(record)}: ${finding.error}`);
    else if (finding.result.status === 'stopped' && !finding.judgement) {
      const stop = describeStop(finding.result, measureOf(puzzle, finding.position));
      messages.push(`${placeOf(record)}: ${stop}`);
    }
    const wasQuick = finding.error === undefined && finding.result.stats.elapsedMs < QUICK_MS;
    if (wasQuick && lines.length % QUICK_CASES !== 0) continue;
    if (performance.now() - start > SLICE_MS) break;
  }
  const count = lines.length;
  const output = count > 0 ? `${lines.join('\n')}\n` : '';
  return { count, output, messages, tally, elapsedMs: performance.now() - start, slowNext };
}
