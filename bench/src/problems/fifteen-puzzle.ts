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
  tiles: number[];
  /** The last slide: the cell that the blank left, times 16, plus the one that it reached. */
  last: number;
  left: number;
}

/** After each slide, the moves that do not take it back. A move is that slide, times 256, plus the next. */
const ONWARD = Array.from({ length: 256 }, (_, last) =>
  BESIDE[last & 15]
    .filter((to) => to !== last >> 4)
    .map((to) => (last << 8) | ((last & 15) << 4) | to),
);

/** At `16 * slide + tile`: what the tile adds to the bound by going the other way. */
const CHANGE = Int8Array.from({ length: 4096 }, (_, at) => {
  const home = 16 * (at & 15);
  return APART[home + (at >> 8)] - APART[home + ((at >> 4) & 15)];
});

const RULES: Omit<InPlaceProblem<Board, number>, 'start'> = {
  moves: (board) => ONWARD[board.last],
  apply(board, move) {
    const tile = (board.tiles[(move >> 4) & 15] = board.tiles[move & 15]);
    board.tiles[move & 15] = 0;
    board.left += CHANGE[16 * (move & 255) + tile];
    board.last = move & 255;
  },
  undo(board, move) {
    const tile = (board.tiles[move & 15] = board.tiles[(move >> 4) & 15]);
    board.tiles[(move >> 4) & 15] = 0;
    board.left -= CHANGE[16 * (move & 255) + tile];
    board.last = move >> 8;
  },
  isGoal: (board) => board.left === 0,
  heuristic: (board) => board.left,
};

/** The same search, as a problem for the engine. */
export const inPlace = (start: readonly number[]): InPlaceProblem<Board, number> => ({
  ...RULES,
  start: { tiles: [...start], last: 17 * start.indexOf(0), left: manhattan(start) },
});
