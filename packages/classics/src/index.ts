import type { Puzzle, TypedDefinition } from '@puzzles/engine';

/** What an app knows of a classic before it loads it. */
export interface Classic {
  /** LeetCode's number. */
  name: string;
  alias: string;
  title: string;
  /** The function that a solution defines. */
  functionName: string;
  load(): Promise<Puzzle>;
}

type File = () => Promise<{ default: Pick<TypedDefinition<never, never>, 'name' | 'fields'> }>;

// prettier-ignore
const FILES: [name: string, alias: string, title: string, functionName: string, file: File][] = [
  ['752', 'lock', 'Open the Lock', 'openLock', () => import('./puzzles/752-lock.js')],
  ['773', 'sliding', 'Sliding Puzzle', 'slidingPuzzle', () => import('./puzzles/773-sliding.js')],
  ['818', 'racecar', 'Race Car', 'racecar', () => import('./puzzles/818-racecar.js')],
  ['847', 'tour', 'Visiting All Nodes', 'shortestPathLength', () => import('./puzzles/847-tour.js')],
  ['854', 'swaps', 'K-Similar Strings', 'kSimilarity', () => import('./puzzles/854-swaps.js')],
  ['864', 'keys', 'Get All Keys', 'shortestPathAllKeys', () => import('./puzzles/864-keys.js')],
  ['909', 'snakes', 'Snakes and Ladders', 'snakesAndLadders', () => import('./puzzles/909-snakes.js')],
  ['1263', 'box', 'Move a Box', 'minPushBox', () => import('./puzzles/1263-box.js')],
  ['1293', 'obstacles', 'Obstacle Elimination', 'shortestPath', () => import('./puzzles/1293-obstacles.js')],
  ['1654', 'jumps', 'Jumps to Home', 'minimumJumps', () => import('./puzzles/1654-jumps.js')],
];

export const CLASSICS: readonly Classic[] = /* @__PURE__ */ FILES.map(
  ([name, alias, title, functionName, file]) => ({
    name,
    alias,
    title,
    functionName,
    async load() {
      const [{ define }, { default: definition }] = await Promise.all([import('./define'), file()]);
      return define(definition);
    },
  }),
);
