import { CLASSICS } from '@puzzles/classics';
import type { Puzzle } from '@puzzles/engine';

/** A puzzle before it is loaded, so that it adds nothing to the first load of another. */
export interface Listing extends Pick<Puzzle, 'name' | 'title'> {
  /** Another name for it in a link. */
  alias?: string;
  /** The function that a solution defines. */
  functionName: string;
  /** Gives the same object each time. */
  load: () => Promise<Puzzle>;
}

/** The puzzles that stand in front. Each has a view of its own in `boards/<name>/`. */
// prettier-ignore
export const FEATURED: readonly Listing[] = [
  { name: 'zuma', title: 'Zuma', functionName: 'findMinStep', load: async () => (await import('@puzzles/core-zuma')).zuma },
  { name: 'cuberoll', title: 'CubeRoll', functionName: 'getMinimumSteps', load: async () => (await import('@puzzles/core-cuberoll')).cubeRoll },
];

export const OTHERS: readonly Listing[] = CLASSICS.map((classic) => {
  let puzzle: Puzzle | undefined;
  return { ...classic, load: async () => (puzzle ??= await classic.load()) };
});

/** The one list, for the page and the worker alike. */
export const PUZZLES: readonly Listing[] = [...FEATURED, ...OTHERS];
