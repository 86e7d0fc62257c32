/** What passes between the main thread and a worker thread. */
import type { GeneratedCase, GenerateOptions, Progress, Result } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import type { Method } from '@puzzles/reporting';
import type { Slice } from '../batch/slice';
import type { Task } from '../batch/task';

/** What a thread can be asked, and what it gives back. */
export interface Jobs {
  solve: { request: { position: unknown; method: Method }; reply: Result<unknown> };
  slice: { request: { task: Task; records: CaseRecord[] }; reply: Slice };
  /** The next cases of the generator with these options: at least one, at most `count`. */
  draw: { request: { options: GenerateOptions; count: number }; reply: GeneratedCase<unknown>[] };
}

export interface Order<K extends keyof Jobs> {
  job: K;
  request: Jobs[K]['request'];
}

/** Undefined if the job ran out of memory. */
export type Reply<K extends keyof Jobs> = Jobs[K]['reply'] | undefined;

/** What a worker starts with. */
export interface ThreadData {
  /** What `loadPuzzle` takes. */
  source: string;
  /** Shared memory, since a thread that is searching reads no messages. */
  abortFlag: Int32Array;
}

/** What a worker sends. A refusal is the message of an `InputError`. */
export type Message = { progress: Progress } | { refusal: string } | { reply: unknown };

/** Does one job at a time. */
export interface Thread {
  run<K extends keyof Jobs>(
    order: Order<K>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Reply<K>>;
  /** Asks a running `solve` to stop and report what it has. */
  abort(): void;
}
