import { InputError, type Puzzle, type Result } from '@puzzles/engine';
import { placeOf, type CaseRecord } from '@puzzles/formats';
import { describeStop, measureOf } from '@puzzles/reporting';
import { cutShort, solveWithinMemory } from '../solving';
import { expectedOf, judge } from './judge';
import { unpack, type Parcel } from './parcel';
import { reportLine, type Finding } from './report';
import type { Task } from './task';

/** How many cases ended each way. */
export type Tally = Record<'ok' | 'mismatch' | 'invalid' | 'stopped', number>;

/** The results of `count` neighbouring cases. */
export interface Slice {
  count: number;
  output: string;
  /** For stderr. */
  messages: string[];
  tally: Tally;
}

export interface SliceRequest {
  task: Task;
  parcel: Parcel;
  /** Report before every case, for a puzzle that may never come back from one. */
  reportsEach: boolean;
  /** Only word the results, of cases whose search was ended from outside for this reason. */
  cutFor?: 'timeLimit' | 'maxStates';
}

/** A worker begins no case after this long, and leaves the rest to whichever worker is free. */
const JOB_MS = 100;
/** How long finished results may wait behind a search. */
const REPORT_MS = 20;

export function emptySlice(): Slice {
  const tally = { ok: 0, mismatch: 0, invalid: 0, stopped: 0 };
  return { count: 0, output: '', messages: [], tally };
}

/** What becomes of one case, given a way to solve it. */
function find(
  puzzle: Puzzle,
  task: Task,
  record: CaseRecord,
  solve: (position: unknown) => Result<unknown>,
): Finding {
  if (!record.fields) return record;
  try {
    const fields = task.settings ? { ...task.settings, ...record.fields } : record.fields;
    const position = puzzle.parse(fields, task);
    if (task.command === 'check') expectedOf(record, measureOf(puzzle, position));
    const result = solve(position);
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

/** Adds a case to the end of `slice`. */
export function append(
  slice: Slice,
  puzzle: Puzzle,
  task: Task,
  record: CaseRecord,
  finding: Finding,
): Slice {
  slice.output += `${reportLine(puzzle, task, record, finding)}\n`;
  slice.count++;
  slice.tally[outcomeOf(finding)]++;
  if (finding.error !== undefined) slice.messages.push(`${placeOf(record)}: ${finding.error}`);
  else if (finding.result.status === 'stopped' && !finding.judgement) {
    const stop = describeStop(finding.result, measureOf(puzzle, finding.position));
    slice.messages.push(`${placeOf(record)}: ${stop}`);
  }
  return slice;
}

/**
 * Works through the first of some cases, for a short while. What is finished is reported as soon as
 * a case proves slow. So no answer waits behind that case, and if its worker is lost, it is the
 * first case with no result.
 */
export function runSlice(
  puzzle: Puzzle,
  { task, parcel, reportsEach, cutFor }: SliceRequest,
  report: (slice: Slice) => void,
): Slice {
  const start = performance.now();
  let reportedAt = start;
  let slice = emptySlice();
  function flush(): void {
    if (slice.count > 0) report(slice);
    slice = emptySlice();
    reportedAt = performance.now();
  }
  // A search looks at its signal often, which is the one chance to act while it runs.
  const signal = {
    get aborted(): boolean {
      if (slice.count > 0 && performance.now() - reportedAt > REPORT_MS) flush();
      return false;
    },
  };
  const options = { ...task.method, signal };
  const solve = (position: unknown): Result<unknown> =>
    cutFor ? cutShort(cutFor) : solveWithinMemory(puzzle, position, options);

  for (const record of unpack(puzzle, parcel)) {
    if (reportsEach) flush();
    const finding = find(puzzle, task, record, solve);
    append(slice, puzzle, task, record, finding);
    if (performance.now() - start > JOB_MS) break;
  }
  return slice;
}
