import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError, type Progress, type Puzzle } from '@puzzles/engine';
import type { Jobs } from './jobs';

export interface ThreadData {
  name: string;
  /** Shared memory, since a thread that is searching reads no messages. */
  abortFlag: Int32Array;
}

export interface Order<K extends keyof Jobs> {
  job: K;
  request: Jobs[K]['request'];
}

export type Message = { progress: Progress } | { refusal: string } | { reply: unknown };

/** A worker thread that does one job at a time. It starts with its first job. */
export interface Thread {
  /** Gives undefined if the job ran out of memory; the next job then gets a new thread. */
  run<K extends keyof Jobs>(
    order: Order<K>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Jobs[K]['reply'] | undefined>;
  /** Asks a running `solve` to stop and report what it has. */
  abort(): void;
}

/** A third of Node's default, which each thread would soon fill on a long batch of quick cases. */
const resourceLimits = { maxYoungGenerationSizeMb: 16 };

export function createThread({ name }: Puzzle): Thread {
  const workerData: ThreadData = { name, abortFlag: new Int32Array(new SharedArrayBuffer(4)) };
  let worker: Worker | undefined;

  return {
    run<K extends keyof Jobs>(order: Order<K>, onProgress?: (progress: Progress) => void) {
      const running = (worker ??= new Worker(join(__dirname, 'worker.js'), {
        workerData,
        resourceLimits,
      }));
      running.removeAllListeners('message').removeAllListeners('error');
      return new Promise<Jobs[K]['reply'] | undefined>((resolve, reject) => {
        running.on('message', (message: Message) => {
          if ('progress' in message) onProgress?.(message.progress);
          else if ('refusal' in message) reject(new InputError(message.refusal));
          else resolve(message.reply as Jobs[K]['reply']);
        });
        running.on('error', (error: NodeJS.ErrnoException) => {
          worker = undefined;
          if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve(undefined);
          else reject(error);
        });
        running.postMessage(order);
      });
    },
    abort: () => void Atomics.store(workerData.abortFlag, 0, 1),
  };
}
