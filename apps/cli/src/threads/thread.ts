import { join } from 'node:path';
import { Worker, type ResourceLimits } from 'node:worker_threads';
import { InputError, type Progress, type Puzzle } from '@puzzles/engine';
import { sourceOf } from '../puzzles';
import { capacityFor } from './capacity';
import { workInPlace } from './in-place';
import type { Jobs, Message, Order, Reply, Thread, ThreadData } from './protocol';

const hasCode = (error: unknown, code: string): boolean =>
  error instanceof Error && 'code' in error && error.code === code;

/** A worker thread. It starts with its first job, and again after it has run out of memory. */
function workerThread(puzzle: Puzzle, resourceLimits: ResourceLimits): Thread {
  const workerData: ThreadData = {
    source: sourceOf(puzzle),
    abortFlag: new Int32Array(new SharedArrayBuffer(4)),
  };
  let worker: Worker | undefined;

  return {
    async run<K extends keyof Jobs>(order: Order<K>, onProgress?: (progress: Progress) => void) {
      const running = (worker ??= new Worker(join(__dirname, 'worker.js'), {
        workerData,
        resourceLimits,
      }));
      running.removeAllListeners('message').removeAllListeners('error');
      const reply = await new Promise<Reply<K>>((resolve, reject) => {
        running.on('message', (message: Message) => {
          if ('progress' in message) onProgress?.(message.progress);
          else if ('refusal' in message) reject(new InputError(message.refusal));
          else resolve(message.reply as Reply<K>);
        });
        running.on('error', (error) => {
          worker = undefined;
          if (hasCode(error, 'ERR_WORKER_OUT_OF_MEMORY')) resolve(undefined);
          else reject(error);
        });
        running.postMessage(order);
      });
      if (reply === undefined) {
        // Its successor needs the memory back.
        worker = undefined;
        await running.terminate();
      }
      return reply;
    },
    abort: () => void Atomics.store(workerData.abortFlag, 0, 1),
  };
}

/** The system may refuse a thread for other reasons than memory, such as `ulimit -u`. */
function withStandIn(puzzle: Puzzle, worker: Thread): Thread {
  let thread = worker;
  return {
    run: (order, onProgress) =>
      thread.run(order, onProgress).catch((error: unknown) => {
        if (!hasCode(error, 'ERR_WORKER_INIT_FAILED')) throw error;
        thread = workInPlace(puzzle);
        return thread.run(order, onProgress);
      }),
    abort: () => thread.abort(),
  };
}

/** As many of the `wanted` threads as the process can afford, and at least one or its stand-in. */
export function createThreads(puzzle: Puzzle, wanted: number): Thread[] {
  const { threads, resourceLimits } = capacityFor(wanted);
  if (threads === 0) return [workInPlace(puzzle)];
  return Array.from({ length: threads }, () =>
    withStandIn(puzzle, workerThread(puzzle, resourceLimits)),
  );
}

export const createThread = (puzzle: Puzzle): Thread => createThreads(puzzle, 1)[0];
