import type { Puzzle } from '@puzzles/engine';
import type { Flags } from '../usage/flags';

/**
 * What a command does. It reports through stdout, stderr and the exit code. `Own` types the flags
 * that no other command has.
 */
export type Run<Own = unknown> = (
  puzzle: Puzzle,
  words: string[],
  flags: Flags & Partial<Own>,
) => Promise<void> | void;
