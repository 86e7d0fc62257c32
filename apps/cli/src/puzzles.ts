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
