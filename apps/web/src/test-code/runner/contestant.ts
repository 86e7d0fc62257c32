import type { Puzzle } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import { targetOf, type Source } from '@puzzles/languages';
import { formatTime } from '@puzzles/reporting';
import type { Contestant } from '@puzzles/stress';
import type { Reply } from './runner';
import { releaseThread, takeThread, type Runtime, type Thread } from './thread';

/** The user's code cannot be run at all. */
export class Refusal extends Error {
  constructor(
    readonly verdict: 'crash' | 'timeLimit',
    reason: string,
  ) {
    super(reason);
  }
}

/** What a call left behind for the user to debug with. */
export interface Trace extends Pick<Reply, 'stoppedAt'> {
  position: unknown;
  printed: string;
}

/** The user's code in a worker of its own. */
export interface WorkerContestant extends Required<Omit<Contestant, 'notes'>> {
  /** Loads the code now rather than at the first call. Throws a `Refusal` if it cannot be used. */
  start(): Promise<Thread>;
  restart(): void;
  /** Gives up the worker. A later call takes another. */
  close(): void;
  /** What the top level of the code printed. */
  printedAtLoad(): string;
  /** What the last call on each case left behind, in the order of the first calls. */
  traces(): Trace[];
}

/** The top level of the code may build tables, so it has a limit of its own. */
const LOAD_MS = 10_000;
/** How long past the limit a worker gets to stop a call by itself. */
const GRACE_MS = 1500;
const LATE = Symbol('late');

async function within<T>(ms: number, job: Promise<T>): Promise<T | typeof LATE> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<typeof LATE>((resolve) => (timer = setTimeout(resolve, ms, LATE)));
  return Promise.race([job, late]).finally(() => clearTimeout(timer));
}

export function createContestant(
  puzzle: Puzzle,
  runtime: Runtime,
  source: Source,
  onDownload: (bytes: number) => void,
): WorkerContestant {
  const target = targetOf(puzzle);
  const traces = new Map<string, Trace>();
  let thread: Thread | undefined;
  /** Whether the worker is between jobs and in good order. Any other can only be ended. */
  let isAtRest = false;
  let hasAnswered = false;
  let printedAtLoad = '';
  /** Takes what the job under way has printed. A job that is cut short has printed too. */
  let collect: (() => void) | undefined;

  function endJob(): void {
    collect?.();
    collect = undefined;
  }

  function close(): void {
    endJob();
    if (thread && isAtRest) releaseThread(runtime, thread);
    else thread?.end();
    [thread, hasAnswered] = [undefined, false];
  }

  async function start(): Promise<Thread> {
    if (thread) return thread;
    const taken = takeThread(runtime, source.name, onDownload);
    [thread, isAtRest] = [taken, false];
    await taken.booted;
    collect = () => (printedAtLoad = taken.takePrinted());
    const loaded = await within(LOAD_MS, taken.runner.load(source, target));
    endJob();
    if (loaded === LATE) {
      const limit = formatTime(LOAD_MS);
      throw new Refusal(
        'timeLimit',
        `the code outside ${target.functionName} did not end within ${limit}`,
      );
    }
    isAtRest = !loaded.isFatal;
    if (loaded.refusal !== undefined) throw new Refusal('crash', loaded.refusal);
    return taken;
  }

  return {
    start,
    close,
    restart() {
      // For such a judge the loader runs the top level afresh at each call, far sooner than a worker starts.
      if (!(target.processPerCase && hasAnswered)) close();
    },
    printedAtLoad: () => printedAtLoad,
    traces: () => [...traces.values()],
    async profile(position, timeLimitMs) {
      close();
      const taken = await start();
      isAtRest = false;
      // A profile is an extra: if the code breaks its worker here, the verdict still stands.
      const job = taken.runner
        .profile(puzzle.judge.arguments(position), timeLimitMs)
        .catch((): typeof LATE => LATE);
      const profile = await within(timeLimitMs + GRACE_MS, job);
      taken.takePrinted();
      isAtRest = profile !== LATE;
      return profile === LATE ? undefined : profile;
    },
    async call(position, timeLimitMs) {
      const taken = await start();
      const trace: Trace = { position, printed: '' };
      traces.set(caseKey(puzzle, position), trace);
      collect = () => (trace.printed = taken.takePrinted());
      isAtRest = false;
      const reply = await within(
        timeLimitMs + (runtime.isReusable ? GRACE_MS : 0),
        taken.runner.call(puzzle.judge.arguments(position), timeLimitMs),
      );
      endJob();
      const { attempt, isFatal, stoppedAt }: Reply =
        reply === LATE ? { attempt: { kind: 'timeLimit' }, isFatal: true } : reply;
      isAtRest = !isFatal;
      hasAnswered = attempt.kind === 'answer';
      trace.stoppedAt = stoppedAt;
      return attempt;
    },
  };
}
