import type { Puzzle } from '@puzzles/engine';
import { targetOf, type Source } from '@puzzles/languages';
import { formatTime } from '@puzzles/reporting';
import type { Contestant } from '@puzzles/stress';
import type { Reply, Trace } from './runner';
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

/** The user's code in a worker of its own. `restart` also closes it, since it starts lazily. */
export interface WorkerContestant extends Contestant {
  /** Loads the code now rather than at the first call. Throws a `Refusal` if it cannot be used. */
  start(): Promise<Thread>;
  restart(): void;
  /** What the last call on this case left behind. */
  traceOf(position: unknown): Trace | undefined;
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
  const { functionName } = puzzle.judge;
  const traces = new Map<string, Trace>();
  const keyOf = (position: unknown): string => JSON.stringify(puzzle.format(position));
  let thread: Thread | undefined;
  /** Whether the worker is between jobs and in good order. Any other can only be ended. */
  let isAtRest = false;

  function restart(): void {
    if (thread && isAtRest) releaseThread(runtime, thread);
    else thread?.end();
    thread = undefined;
  }

  async function start(): Promise<Thread> {
    if (thread) return thread;
    const taken = takeThread(runtime, source.name, onDownload);
    [thread, isAtRest] = [taken, false];
    await taken.booted;
    const loaded = await within(LOAD_MS, taken.runner.load(source, targetOf(puzzle)));
    if (loaded === LATE) {
      const limit = formatTime(LOAD_MS);
      throw new Refusal(
        'timeLimit',
        `the code outside ${functionName} did not end within ${limit}`,
      );
    }
    isAtRest = !loaded.isFatal;
    if (loaded.refusal !== undefined) throw new Refusal('crash', loaded.refusal);
    return taken;
  }

  return {
    start,
    restart,
    traceOf: (position) => traces.get(keyOf(position)),
    async call(position, timeLimitMs) {
      const { runner } = await start();
      isAtRest = false;
      const reply = await within(
        timeLimitMs + (runtime.isReusable ? GRACE_MS : 0),
        runner.call(puzzle.judge.arguments(position), timeLimitMs),
      );
      const { attempt, isFatal, ...trace }: Reply =
        reply === LATE ? { attempt: { kind: 'timeLimit' }, printed: '', isFatal: true } : reply;
      isAtRest = !isFatal;
      traces.set(keyOf(position), trace);
      return attempt;
    },
  };
}
