/** Where cases run: on worker threads, which can be ended whatever a puzzle's code is doing. */
import { join } from 'node:path';
import { InputError, type Puzzle } from '@puzzles/engine';
import { pool, TerminateError } from 'workerpool';
import { sourceOf } from '../puzzles';
import { complain } from '../terminal/print';
import { after } from '../waiting';
import { capacityFor } from './capacity';
import type { Job, Reply, Report, Request } from './jobs';
import type { Notice, WorkerData } from './messages';

/** How long a search has to stop by itself, once its time is up or it has been aborted. */
export const GRACE_MS = 1500;

/** A job that was ended from outside, since it overran its time or used up its memory. */
export class CutShort extends Error {
  constructor(readonly reason: 'timeLimit' | 'maxStates') {
    super(
      reason === 'timeLimit'
        ? "the puzzle's code overran the time limit"
        : "the puzzle's code ran out of memory",
    );
  }
}

interface Watch<J extends Job> {
  /** Counts from when a worker begins the job. Default: none. */
  timeLimitMs?: number;
  onReport?(report: Report<J>): void;
}

export interface Pool {
  /** How many jobs can run at once. Further ones wait. */
  size: number;
  /** Throws `CutShort`, or an `InputError` for a fault of the puzzle. A lost worker is replaced. */
  run<J extends Job>(job: J, request: Request<J>, watch?: Watch<J>): Promise<Reply<J>>;
  /** Asks every `solve` to stop and give what it has. */
  abort(): void;
}

/** An error crosses between threads without its class, and a worker's death has no class. */
function revive(error: Error): Error {
  if (error.name === 'InputError') return new InputError(error.message);
  if (error.name === 'CancellationError') return new CutShort('timeLimit');
  if (!(error instanceof TerminateError)) return error;
  const cause: NodeJS.ErrnoException | undefined = error.cause;
  if (cause === undefined) return new InputError('the puzzle called process.exit');
  return cause.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new CutShort('maxStates') : cause;
}

/** A pool of up to `wanted` workers. The first starts now, and the others when they have work. */
export function createPool(puzzle: Puzzle, wanted = 1): Pool {
  const { threads: size, resourceLimits } = capacityFor(wanted);
  const workerData: WorkerData = {
    source: sourceOf(puzzle),
    abortFlag: new Int32Array(new SharedArrayBuffer(4)),
  };
  const workers = pool(join(__dirname, 'worker.js'), {
    workerType: 'thread',
    minWorkers: 1,
    maxWorkers: size,
    workerTerminateTimeout: 1,
    workerThreadOpts: { workerData, resourceLimits },
  });

  async function run<J extends Job>(job: J, request: Request<J>, watch: Watch<J> = {}) {
    let disarm = (): void => undefined;
    const task = workers.exec('perform', [job, request], {
      on(notice: Notice<Report<J>>) {
        if ('report' in notice) watch.onReport?.(notice.report);
        else if ('log' in notice) complain(notice.log);
        else disarm = after((watch.timeLimitMs ?? Infinity) + GRACE_MS, () => void task.cancel());
      },
    });
    try {
      return (await task) as Reply<J>;
    } catch (error) {
      throw revive(error as Error);
    } finally {
      disarm();
    }
  }

  return { size, run, abort: () => void Atomics.store(workerData.abortFlag, 0, 1) };
}
