import type { Puzzle } from '@puzzles/engine';
import type { Flag, Flags } from './flags';

/**
 * What a command does. It reports through stdout, stderr and the exit code. `Own` types the flags
 * that no other command has.
 */
export type Run<Own = unknown> = (
  puzzle: Puzzle,
  words: string[],
  flags: Flags & Partial<Own>,
) => Promise<void>;

export interface Command {
  name: string;
  summary: string;
  /** What it takes besides flags, as help spells it. */
  usage: string;
  /** What those words are. The puzzle judges a case, and any words can be a program. */
  takes: 'case' | 'file' | 'program' | 'nothing';
  flags: readonly Flag[];
  /** Arguments that show its use, given those of the puzzle's own examples. */
  examples(cases: string[]): string[];
  load(): Promise<{ run: Run }>;
}
