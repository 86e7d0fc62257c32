import type { StopReason } from '@puzzles/engine';

/**
 * Reports work done, in units of about a microsecond, and throws an {@link Interruption} when a
 * limit is reached. Every loop that can run for long calls it.
 */
export type Spend = (work: number) => void;

/** Unwinds the number theory when a limit is reached. It never leaves the package. */
export class Interruption extends Error {
  constructor(readonly reason: StopReason) {
    super(reason);
  }
}
