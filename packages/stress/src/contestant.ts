/** What a solution did with one case. An answer that is no integer is kept as its text. */
export type Attempt =
  | {
      kind: 'answer';
      value: number | string;
      /** The solution's own time. Without it the whole call is timed, start-up included. */
      elapsedMs?: number;
    }
  | { kind: 'crash'; detail: string }
  | { kind: 'timeLimit' };

/**
 * A user's solution, ready to be called. Calls come one at a time, and share one process until
 * `restart`. Whoever made the contestant closes it: an aborted run leaves its last call under way.
 */
export interface Contestant {
  /**
   * Runs one case, starting the process if there is none. Start-up does not count against the limit,
   * which may be `Infinity`. Throws an `InputError` if the solution cannot be started at all.
   */
  call(position: unknown, timeLimitMs: number): Promise<Attempt>;
  /** Drops all that earlier calls left behind. It follows every crash and every time limit. */
  restart(): Promise<void> | void;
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
