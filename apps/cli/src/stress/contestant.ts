import type { Contestant } from '@puzzles/stress';

/** A contestant that holds processes and files until it is closed. */
export interface OpenContestant extends Contestant {
  close(): void;
}
