import { wrap, type Remote } from 'comlink';
import { loadError } from '../shell/load';
import workerUrl from './entry.ts?worker&url';
import type { solver } from './solver';

type Solver = Remote<typeof solver>;

interface Thread {
  worker: Worker;
  remote: Solver;
}

const MAX_IDLE = 2;
const idle: Thread[] = [];

function spawn(): Thread {
  const worker = new Worker(workerUrl, { type: 'module' });
  return { worker, remote: wrap(worker) };
}

/**
 * Runs a job on a worker of its own. A busy worker reads no messages, so `signal` ends it from
 * outside. The promise then gives `undefined` at once: a late result cannot reach the caller.
 */
export function inWorker<T>(
  signal: AbortSignal,
  job: (solver: Solver) => Promise<T>,
): Promise<T | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  const thread = idle.pop() ?? spawn();
  const listening = new AbortController();
  let reusable = false;

  return new Promise<T | undefined>((resolve, reject) => {
    const onError = (event: Event): void => reject(loadError('The solver', event));
    signal.addEventListener('abort', () => resolve(undefined), { signal: listening.signal });
    thread.worker.addEventListener('error', onError, { signal: listening.signal });
    job(thread.remote).then((value) => {
      reusable = true;
      resolve(value);
    }, reject);
  }).finally(() => {
    listening.abort();
    if (reusable && idle.length < MAX_IDLE) idle.push(thread);
    else thread.worker.terminate();
  });
}
