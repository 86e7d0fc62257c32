import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Puzzle } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import { cutShort } from '../solving';
import { firstTry } from '../threads/first-try';
import type { Thread } from '../threads/protocol';
import { allowInlining } from './inlining';
import { createPace } from './pace';
import { runSlice, type Slice } from './slice';
import type { Task } from './task';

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

/** The longest that the main thread works without looking out for Ctrl-C or drawing progress. */
const FIRST_TRY_MS = 150;
/** Behind a slow case, reading stops once this much output waits for its turn. */
const MOST_HELD_CHARACTERS = 2 ** 22;
const MOST_SPANS = 2000;

/** Most files need no thread, so the code for threads is loaded only when one does. */
async function startThreads({ puzzle, workers }: Plan): Promise<Thread[]> {
  allowInlining(true);
  const { usualThreadCount } = await import('../threads/capacity');
  const { createThreads } = await import('../threads/thread');
  return createThreads(puzzle, workers ?? usualThreadCount());
}

/** Solves cases as they are read, on threads where that pays, and yields the results in order. */
export async function* solveInOrder(
  first: CaseRecord[],
  groups: AsyncIterator<CaseRecord[], void>,
  plan: Plan,
): AsyncGenerator<Slice, void> {
  const { puzzle, task, workers = 1, interrupt } = plan;
  const pace = createPace();
  let idle: Thread[] | undefined;
  const spans: Span[] = [{ records: first, slow: false, taken: false }];
  const state: { input: 'idle' | 'reading' | 'ended'; failure?: { error: unknown } } = {
    input: 'idle',
  };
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
    pace.note(slice);
  }

  async function send(span: Span, thread: Thread): Promise<void> {
    span.taken = true;
    split(span, span.slow ? 1 : pace.casesInSlice(), false);
    const { records } = span;
    const slice = await thread.run({ job: 'slice', request: { task, records } });
    // Only the first case of a slice runs long enough to use up a thread's memory.
    finish(span, slice ?? runSlice(puzzle, task, records.slice(0, 1), () => cutShort('maxStates')));
    idle?.push(thread);
  }

  const needsThread = (span: Span): boolean =>
    span.slow || workers > 1 || pace.favorsThreads(span.records.length);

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
    // While every thread is busy, so is every core, and the main thread waits too.
    const canBegin = waiting !== undefined && idle?.length !== 0;
    if (canBegin && needsThread(waiting)) {
      idle ??= await startThreads(plan);
      inBackground(send(waiting, idle.splice(-1)[0]));
    } else if (canBegin) {
      waiting.taken = true;
      const solve = firstTry(puzzle, task.method, FIRST_TRY_MS);
      finish(waiting, runSlice(puzzle, task, waiting.records, solve));
      // Inlining repays only a long job. Any other such job will move to threads, which compile anew.
      if (!idle) allowInlining(pace.staysOnMainThread());
      await nextTurn();
    } else {
      const hasRoom = held < MOST_HELD_CHARACTERS && spans.length < MOST_SPANS;
      if (!waiting && hasRoom && state.input === 'idle') inBackground(read());
      await new Promise<void>((resolve) => (wake = resolve));
    }
  }
}
