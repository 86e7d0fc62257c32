import { availableParallelism, totalmem } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Puzzle } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import { cutShort } from '../solving';
import { createThread, type Thread } from '../threads/thread';
import { runSlice, SLICE_MS, type Slice, type Task } from './slice';

/** Neighbouring cases, which wait, are being solved, or have their slice. */
interface Span {
  records: CaseRecord[];
  /** Its first case has proved too slow for the main thread. */
  slow: boolean;
  taken: boolean;
  slice?: Slice;
}

export interface Plan {
  puzzle: Puzzle;
  task: Task;
  /** Given as 2 or more, threads do all the solving. Otherwise they start when they would help. */
  workers: number | undefined;
  interrupt: AbortSignal;
}

/** A case quicker than this costs less to solve than to send to a thread. */
const WORTH_SENDING_MS = 0.1;
/** A job this short ends before threads have started and warmed up. */
const WARM_UP_MS = 200;
/** Behind a slow case, reading stops once this much output waits for its turn. */
const MOST_HELD_CHARACTERS = 2 ** 22;
const MOST_SPANS = 2000;
const BYTES_A_THREAD = 2 ** 30;

function usualWorkers(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_A_THREAD)));
}

/** Solves cases as they are read, on threads where that pays, and yields the results in order. */
export async function* solveInOrder(
  first: CaseRecord[],
  groups: AsyncIterator<CaseRecord[], void>,
  { puzzle, task, workers, interrupt }: Plan,
): AsyncGenerator<Slice, void> {
  const idle = Array.from({ length: workers ?? usualWorkers() }, () => createThread(puzzle));
  const spans: Span[] = [{ records: first, slow: false, taken: false }];
  const state: { input: 'idle' | 'reading' | 'ended'; failure?: { error: unknown } } = {
    input: 'idle',
  };
  let msPerCase = SLICE_MS;
  let busyMs = 0;
  let held = 0;
  let wake = (): void => undefined;

  function inBackground(work: Promise<void>): void {
    work.catch((error: unknown) => (state.failure = { error })).finally(() => wake());
  }

  async function read(): Promise<void> {
    state.input = 'reading';
    const next = await groups.next();
    if (!next.done) spans.push({ records: next.value, slow: false, taken: false });
    state.input = next.done ? 'ended' : 'idle';
  }

  /** Leaves `span` its first `count` cases, and puts the rest in line behind it. */
  function split(span: Span, count: number, slow: boolean): void {
    const records = span.records.splice(count);
    if (records.length > 0)
      spans.splice(spans.indexOf(span) + 1, 0, { records, slow, taken: false });
  }

  function finish(span: Span, slice: Slice): void {
    split(span, slice.count, slice.slowNext);
    span.records = [];
    span.slice = slice;
    held += slice.output.length;
    busyMs += slice.elapsedMs;
    msPerCase = slice.elapsedMs / Math.max(1, slice.count);
  }

  async function send(span: Span, thread: Thread): Promise<void> {
    span.taken = true;
    split(span, span.slow ? 1 : Math.ceil(SLICE_MS / msPerCase), false);
    const { records } = span;
    const slice = await thread.run({ job: 'slice', request: { task, records } });
    // Only the first case of a slice runs long enough to use up a thread's memory.
    const spent = { ...puzzle, solve: () => cutShort('maxStates') };
    finish(span, slice ?? runSlice(spent, task, records.slice(0, 1), { patient: true }));
    idle.push(thread);
  }

  function needsThread(span: Span): boolean {
    if (span.slow || (workers ?? 1) > 1) return true;
    return workers === undefined && busyMs > WARM_UP_MS && msPerCase > WORTH_SENDING_MS;
  }

  interrupt.addEventListener('abort', () => wake());
  while (true) {
    const ready = spans.at(0)?.slice;
    if (ready) {
      spans.shift();
      held -= ready.output.length;
      yield ready;
      continue;
    }
    if (state.failure) throw state.failure.error;
    if (interrupt.aborted || (state.input === 'ended' && spans.length === 0)) return;

    const waiting = spans.find((span) => !span.taken);
    const thread = idle.at(-1);
    if (waiting && thread && needsThread(waiting)) {
      idle.pop();
      inBackground(send(waiting, thread));
    } else if (waiting && thread) {
      waiting.taken = true;
      finish(waiting, runSlice(puzzle, task, waiting.records, { patient: false }));
      await nextTurn();
    } else {
      const hasRoom = held < MOST_HELD_CHARACTERS && spans.length < MOST_SPANS;
      if (!waiting && hasRoom && state.input === 'idle') inBackground(read());
      await new Promise<void>((resolve) => (wake = resolve));
    }
  }
}
