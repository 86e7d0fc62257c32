import type { InPlaceProblem } from '@puzzles/engine';
import { distance, neighbours } from './eight-puzzle';

/**
 * From Richard Korf, "Depth-first iterative-deepening: an optimal admissible tree search",
 * Artificial Intelligence 27 (1985). The goal is 0 to 15 in order, 0 the blank.
 */
export const KORF = [
  { id: 79, tiles: [0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15], moves: 42 },
  { id: 12, tiles: [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15], moves: 45 },
  { id: 42, tiles: [4, 5, 7, 2, 9, 14, 12, 13, 0, 3, 6, 11, 8, 1, 15, 10], moves: 42 },
  { id: 55, tiles: [13, 8, 14, 3, 9, 1, 0, 7, 15, 5, 4, 10, 12, 2, 6, 11], moves: 41 },
  { id: 97, tiles: [9, 14, 5, 7, 8, 15, 1, 2, 10, 4, 13, 6, 12, 0, 11, 3], moves: 44 },
];

const BESIDE = neighbours(4);
/** At `16 * tile + cell`. */
const APART = Int8Array.from({ length: 256 }, (_, pair) => distance(4, pair >> 4, pair & 15));

const manhattan = (tiles: readonly number[]): number =>
  tiles.reduce((sum, tile, cell) => sum + (tile === 0 ? 0 : APART[16 * tile + cell]), 0);

/** IDA* for this puzzle alone: recursive, an incremental bound, no step straight back. */
export function dedicated(start: readonly number[]): number {
  const tiles = Int8Array.from(start);
  const path: number[] = [];
  let bound = manhattan(start);

  function descend(blank: number, previous: number, cost: number, left: number): boolean {
    if (cost + left > bound) return false;
    if (left === 0) return true;
    for (const cell of BESIDE[blank]) {
      if (cell === previous) continue;
      const tile = tiles[cell];
      tiles[blank] = tile;
      tiles[cell] = 0;
      if (
        descend(cell, blank, cost + 1, left + APART[16 * tile + blank] - APART[16 * tile + cell])
      ) {
        path.push(cell);
        return true;
      }
      tiles[cell] = tile;
      tiles[blank] = 0;
    }
    return false;
  }
  while (!descend(start.indexOf(0), -1, 0, manhattan(start))) bound += 2;
  return path.length;
}

interface Board {
  tiles: Int8Array;
  /** The moves that do not take back the last one. */
  onward: Slide[];
  left: number;
}

/** The blank goes `from` one cell `to` the next. */
interface Slide {
  from: number;
  to: number;
  /** What each tile adds to the bound by sliding the other way. */
  change: Int8Array;
  siblings: Slide[];
  onward: Slide[];
}

/** The slides from `blank` that do not go to `previous`, each linked to those that may follow. */
function slides(blank: number, previous: number, known = new Map<number, Slide[]>()): Slide[] {
  let siblings = known.get(17 * blank + previous + 1);
  if (siblings) return siblings;
  siblings = [];
  known.set(17 * blank + previous + 1, siblings);
  for (const to of BESIDE[blank]) {
    if (to === previous) continue;
    const change = Int8Array.from(
      { length: 16 },
      (_, tile) => APART[16 * tile + blank] - APART[16 * tile + to],
    );
    siblings.push({ from: blank, to, change, siblings, onward: slides(to, blank, known) });
  }
  return siblings;
}

const RULES: Omit<InPlaceProblem<Board, Slide>, 'start'> = {
  moves: (board) => board.onward,
  apply(board, { from, to, change, onward }) {
    const tile = (board.tiles[from] = board.tiles[to]);
    board.tiles[to] = 0;
    board.left += change[tile];
    board.onward = onward;
  },
  undo(board, { from, to, change, siblings }) {
    const tile = (board.tiles[to] = board.tiles[from]);
    board.tiles[from] = 0;
    board.left -= change[tile];
    board.onward = siblings;
  },
  isGoal: (board) => board.left === 0,
  heuristic: (board) => board.left,
};

/** The same search, as a problem for the engine. */
export const inPlace = (start: readonly number[]): InPlaceProblem<Board, Slide> => ({
  ...RULES,
  start: {
    tiles: Int8Array.from(start),
    onward: slides(start.indexOf(0), -1),
    left: manhattan(start),
  },
});
