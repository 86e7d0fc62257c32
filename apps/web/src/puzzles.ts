import type { Puzzle } from '@puzzles/engine';

/** A puzzle before it is loaded. `name` and `title` are those of its descriptor. */
export interface Listing extends Pick<Puzzle, 'name' | 'title'> {
  load: () => Promise<Puzzle>;
}

/**
 * The one list, for the page and the worker alike. Each has its view in `boards/<name>/`, and is
 * loaded when it is opened, so that another puzzle adds nothing to the first load.
 */
// prettier-ignore
export const PUZZLES: readonly Listing[] = [
  { name: 'zuma', title: 'Zuma', load: async () => (await import('@puzzles/core-zuma')).zuma },
  { name: 'cuberoll', title: 'CubeRoll', load: async () => (await import('@puzzles/core-cuberoll')).cubeRoll },
];
