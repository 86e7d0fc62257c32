import { resolve } from 'node:path';
import type { Puzzle } from '@puzzles/engine';
import type { View } from './views/view';

interface Entry {
  puzzle(): Promise<Puzzle>;
  /** The board that `play` draws. Without one, it prints the puzzle's `describe`. */
  view?(): Promise<{ view: View }>;
}

/** The puzzles, by their names in commands. Each is loaded only when it is used. */
// prettier-ignore
export const PUZZLES: Readonly<Record<string, Entry>> = {
  zuma: { puzzle: async () => (await import('@puzzles/core-zuma')).zuma, view: () => import('./views/zuma') },
  cuberoll: { puzzle: async () => (await import('@puzzles/core-cuberoll')).cubeRoll, view: () => import('./views/cuberoll') },
};

const sources = new WeakMap<Puzzle, string>();

/** Whether a command's first word is a file, and so cannot be the name of a puzzle. */
export const isPath = (word: string): boolean => /[./\\]/.test(word);

/** Loads a puzzle by its name in `PUZZLES`, or a user's own by its path. */
export async function loadPuzzle(source: string): Promise<Puzzle> {
  const puzzle = isPath(source)
    ? await (await import('./own-puzzle/load')).loadOwnPuzzle(resolve(source))
    : await PUZZLES[source].puzzle();
  sources.set(puzzle, source);
  return puzzle;
}

/** What the user types for this puzzle, which is also what another thread loads it by. */
export const sourceOf = (puzzle: Puzzle): string => sources.get(puzzle) ?? puzzle.name;

/** Whether the puzzle comes from a user's file. */
export const isOwn = (puzzle: Puzzle): boolean => isPath(sourceOf(puzzle));
