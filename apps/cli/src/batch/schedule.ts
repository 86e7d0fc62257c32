import type { Puzzle } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import { describeFailure } from '../failure';
import { isOwn } from '../puzzles';
import { CutShort, type Pool } from '../threads/pool';
import { pack } from './parcel';
import { append, emptySlice, type Slice } from './slice';
import type { Task } from './task';

/** Neighbouring cases that have no result yet. */
interface Span {
  records: CaseRecord[];
  isRunning: boolean;
}

export interface Plan {
  puzzle: Puzzle;
  task: Task;
  pool: Pool;
  /** For this long, one worker does all the work. */
  aloneMs: number;
  interrupt: AbortSignal;
}

/** Behind a slow case, reading stops once this much output waits for its turn. */
const MOST_HELD_CHARACTERS = 2 ** 22;
const MOST_QUEUED = 2000;
const GROWTH = 4;

const isWaiting = (item: Span | Slice): item is Span => 'records' in item && !item.isRunning;

/** The result of a case that took its worker with it. Wording a stop runs the puzzle's code too. */
async function lostCase(plan: Plan, record: CaseRecord, error: unknown): Promise<Slice> {
  const { puzzle, task, pool } = plan;
  const failed = (cause: unknown): Slice =>
    append(emptySlice(), puzzle, task, record, { error: describeFailure(cause) });
  if (!(error instanceof CutShort)) return failed(error);
  const parcel = pack(puzzle, task, [record]);
  const request = { task, parcel, reportsEach: false, cutFor: error.reason };
  return pool.run('slice', request, { timeLimitMs: task.method.timeLimitMs }).catch(failed);
}

/** Hands cases to the pool as they are read, and yields the results in the order of the input. */
export async function* solveInOrder(
  groups: AsyncIterator<CaseRecord[], void>,
  plan: Plan,
): AsyncGenerator<Slice, void> {
  const { puzzle, task, pool, aloneMs, interrupt } = plan;
  /** In the order of the input. A span gives way to its slices. */
  const queue: (Span | Slice)[] = [];
  const state: { input: 'idle' | 'reading' | 'ended'; failure?: { error: unknown } } = {
    input: 'idle',
  };
  let running = 0;
  let mostRunning = 1;
  let held = 0;
  /** Grows while jobs get through their cases and falls when one does not, so slow cases go one by one. */
  let casesInJob = 1;
  let wake = (): void => undefined;

  function inBackground(work: Promise<void>): void {
    work.catch((error: unknown) => (state.failure = { error })).finally(() => wake());
  }

  async function read(): Promise<void> {
    state.input = 'reading';
    const next = await groups.next();
    if (!next.done) queue.push({ records: next.value, isRunning: false });
    state.input = next.done ? 'ended' : 'idle';
  }

  async function run(span: Span): Promise<void> {
    const rest = span.records.splice(casesInJob);
    if (rest.length > 0)
      queue.splice(queue.indexOf(span) + 1, 0, { records: rest, isRunning: false });
    const { records } = span;
    const sent = records.length;
    function onReport(slice: Slice): void {
      records.splice(0, slice.count);
      queue.splice(queue.indexOf(span), records.length === 0 ? 1 : 0, slice);
      held += slice.output.length;
      wake();
    }

    span.isRunning = true;
    running++;
    const request = { task, parcel: pack(puzzle, task, records), reportsEach: isOwn(puzzle) };
    onReport(
      await pool
        .run('slice', request, { timeLimitMs: task.method.timeLimitMs, onReport })
        .catch((error: unknown) => lostCase(plan, records[0], error)),
    );
    casesInJob = records.length > 0 ? sent - records.length : Math.max(casesInJob, GROWTH * sent);
    span.isRunning = false;
    running--;
  }

  setTimeout(() => {
    mostRunning = pool.size;
    wake();
  }, aloneMs);
  interrupt.addEventListener('abort', () => wake());
  while (true) {
    const head = queue.at(0);
    const waiting = queue.find(isWaiting);
    if (waiting && running < mostRunning && !interrupt.aborted) inBackground(run(waiting));
    else if (head && 'output' in head) {
      queue.shift();
      held -= head.output.length;
      yield head;
    } else if (state.failure) throw state.failure.error;
    else if (interrupt.aborted || (state.input === 'ended' && !head)) return;
    else {
      const hasRoom = held < MOST_HELD_CHARACTERS && queue.length < MOST_QUEUED;
      if (!waiting && hasRoom && state.input === 'idle') inBackground(read());
      await new Promise<void>((resolve) => (wake = resolve));
    }
  }
}
