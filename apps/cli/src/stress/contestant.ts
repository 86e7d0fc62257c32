import type { Contestant } from '@puzzles/stress';

/** A contestant that holds processes and files until it is closed. */
export interface OpenContestant extends Contestant {
  close(): void;
}

/** Why one solution cannot be tested. Unlike an `InputError`, it does not end the others' runs. */
export class Unusable extends Error {}
