import type { Flag } from './flags';

/** How a command is typed: all that its help and the reading of its arguments need. */
export interface Usage {
  name: string;
  summary: string;
  /** What it takes besides flags, as help spells it. */
  words: string;
  /** What those words are. The puzzle judges a case, and any words can be a program. */
  takes: 'case' | 'file' | 'program' | 'language' | 'nothing';
  flags: readonly Flag[];
  /** Arguments that show its use, given those of the puzzle's own examples. */
  examples(cases: string[]): string[];
}
