import type { Source, Target } from '@puzzles/languages';
import type { Outcome, Profile } from '@puzzles/stress';

interface Job {
  /** Whether the user's code has broken the worker, so that it can run nothing more. */
  isFatal?: boolean;
}

export interface Loaded extends Job {
  /** Why the code cannot be used, if it cannot. */
  refusal?: string;
}

export interface Reply extends Job {
  attempt: Outcome;
  /** The line that was running when the time ran out, where that is known. */
  stoppedAt?: number;
}

/** What a worker that runs solutions offers. `python/` and `script/` each hold one. */
export interface Runner {
  /**
   * Fetches and starts all that a file of this name needs, so that none of it counts as the user's
   * time. Tells how many bytes have arrived.
   */
  boot(fileName: string, onDownload: (bytes: number) => void): Promise<void>;
  /** Runs the top level of the user's code. */
  load(source: Source, target: Target): Promise<Loaded>;
  /** Calls the loaded function. The page ends a worker that does not keep the limit itself. */
  call(values: readonly unknown[], timeLimitMs: number): Promise<Reply>;
  /** Calls it under the language's profiler, if a worker has one. */
  profile(values: readonly unknown[], timeLimitMs: number): Promise<Profile | undefined>;
}
