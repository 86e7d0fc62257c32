import { resolve } from 'node:path';
import type { Classic } from '@puzzles/classics';
import type { Puzzle } from '@puzzles/engine';
import type { Kit } from './contest/kit';
import { unknown } from './failure';
import type { View } from './views/view';

interface Entry {
  puzzle(): Promise<Puzzle>;
  /** The board that `play` draws. Without one, it has a plain view. */
  view?(): Promise<{ view: View }>;
  /** The parts of a problem package that are written by hand. Without them, they are drafted. */
  contest?(): Promise<{ kit: Kit }>;
}

/** The puzzles with solvers of their own, by their names in commands. Each is loaded when it is used. */
export const PUZZLES: Readonly<Record<string, Entry>> = {
  zuma: {
    puzzle: async () => (await import('@puzzles/core-zuma')).zuma,
    view: () => import('./views/zuma'),
    contest: () => import('./contest/zuma/kit'),
  },
  cuberoll: {
    puzzle: async () => (await import('@puzzles/core-cuberoll')).cubeRoll,
    view: () => import('./views/cuberoll'),
    contest: () => import('./contest/cuberoll/kit'),
  },
};

export const listClassics = async (): Promise<readonly Classic[]> =>
  (await import('@puzzles/classics')).CLASSICS;

const sources = new WeakMap<Puzzle, string>();

/** Whether a command's first word is a file, and so cannot be the name of a puzzle. */
export const isPath = (word: string): boolean => /[./\\]/.test(word);

async function puzzleAt(source: string): Promise<Puzzle> {
  if (isPath(source)) return (await import('./own-puzzle/load')).loadOwnPuzzle(resolve(source));
  if (Object.hasOwn(PUZZLES, source)) return PUZZLES[source].puzzle();
  const classics = await listClassics();
  const classic = classics.find(({ name, alias }) => source === name || source === alias);
  if (classic) return classic.load();
  throw unknown('puzzle', source, [
    ...Object.keys(PUZZLES),
    ...classics.map(({ name, alias }) => `${name} (${alias})`),
    'or a file of your own, as ./FILE.js',
  ]);
}

/** Loads a puzzle by its name, a classic by its number or alias, or a user's own by its path. */
export async function loadPuzzle(word: string): Promise<Puzzle> {
  const source = isPath(word) ? word : word.toLowerCase();
  const puzzle = await puzzleAt(source);
  sources.set(puzzle, source);
  return puzzle;
}

/** What the user types for this puzzle, which is also what another thread loads it by. */
export const sourceOf = (puzzle: Puzzle): string => sources.get(puzzle) ?? puzzle.name;

/** Whether the puzzle comes from a user's file. */
export const isOwn = (puzzle: Puzzle): boolean => isPath(sourceOf(puzzle));

/** What `PUZZLES` has for this puzzle, if it is one of them. */
export const entryOf = (puzzle: Puzzle): Entry | undefined => PUZZLES[sourceOf(puzzle)];
