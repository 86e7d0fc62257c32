/** What a solution did with one case. An answer that is no integer is kept as its text. */
export type Attempt =
  | {
      kind: 'answer';
      value: number | string;
      /** The solution's own time. Without it the whole call is timed, start-up included. */
      elapsedMs?: number;
      /** What a text should have looked like, if not like an integer. */
      form?: string;
    }
  | { kind: 'crash'; detail: string; outOfMemory?: boolean }
  | { kind: 'timeLimit' };

/** An attempt, or word that this machine lacks something that the judge has, such as a library. */
export type Outcome =
  | Attempt
  | {
      kind: 'notRun';
      /** What is missing, and how to get it. */
      reason: string;
    };

/** Why one solution cannot be tested here. It is no verdict, and does not end the others' runs. */
export class NotRun extends Error {}

/** One function of the user's, in a profile. */
export interface ProfiledFunction {
  name: string;
  /** The line of the user's file where it starts. */
  line?: number;
  /** The time spent in it and in the library code that it calls, but not in the user's other functions. */
  selfMs: number;
  calls?: number;
  /** Whether it calls itself, directly or not. */
  recursive?: boolean;
}

/** Where the time of one call goes, by the language's own profiler. */
export interface Profile {
  functions: ProfiledFunction[];
  /** False if the call was stopped at the limit, so that the counts are only those so far. */
  finished: boolean;
}

/**
 * A user's solution, ready to be called. Calls come one at a time, and share one process until
 * `restart`. Whoever made the contestant closes it: an aborted run leaves its last call under way.
 */
export interface Contestant {
  /**
   * Runs one case, starting the process if there is none. Start-up does not count against the limit,
   * which may be `Infinity`. Throws if the solution cannot be started at all.
   */
  call(position: unknown, timeLimitMs: number): Promise<Outcome>;
  /** Drops all that earlier calls left behind. It follows every crash and every time limit. */
  restart(): Promise<void> | void;
  /** Where the test falls short of the judge's, in sentences: no sanitizers, say. Asked at the end. */
  notes?(): Promise<string[]> | string[];
  /**
   * Runs one case under a profiler in a fresh process, for at most `timeLimitMs`. Gives undefined if
   * there is no profiler for the language. `restart` follows it.
   */
  profile?(position: unknown, timeLimitMs: number): Promise<Profile | undefined>;
}

/** A case with its exact answer: the fewest moves, or -1. */
export interface Case {
  position: unknown;
  expected: number;
}

/** A case, and what the solution did with it. */
export interface Call extends Case {
  attempt: Attempt;
}

/** The ways to fail a case. */
export type Fault = 'wrongAnswer' | 'crash' | 'timeLimit';

/** Undefined if the solution was right. */
export function faultOf({ attempt, expected }: Call): Fault | undefined {
  if (attempt.kind !== 'answer') return attempt.kind;
  return attempt.value === expected ? undefined : 'wrongAnswer';
}
