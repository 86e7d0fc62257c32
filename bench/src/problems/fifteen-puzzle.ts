/** The 15-puzzle under the Manhattan distance. The goal is 0 to 15 in order, 0 the blank. */
import type { InPlaceProblem, Problem } from '@puzzles/engine';
import { distance, neighbours } from './eight-puzzle';

export const BESIDE = neighbours(4);

/** By the blank's cell. A *slide* is the cell that the blank leaves, times 16, plus the one it reaches. */
export const SLIDES = BESIDE.map((cells, blank) => cells.map((cell) => 16 * blank + cell));

export const undoes = (slide: number, last: number): boolean => (slide & 15) === last >> 4;

/** At `16 * tile + cell`: how far the tile is from home. */
const APART = Int8Array.from({ length: 256 }, (_, at) =>
  at < 16 ? 0 : distance(4, at >> 4, at & 15),
);

/** At `16 * slide + tile`: what the slide adds to the Manhattan distance. */
const CHANGE = Int8Array.from({ length: 4096 }, (_, at) => {
  const row = 16 * (at & 15);
  return APART[row + (at >> 8)] - APART[row + ((at >> 4) & 15)];
});

function manhattan(tiles: readonly number[]): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) sum += APART[16 * tiles[cell] + cell];
  return sum;
}

const cells = new Int8Array(16);

/** The slides to the goal, last first, if `budget` moves are enough. `left` is the distance there. */
function descend(blank: number, previous: number, budget: number, left: number): number[] | null {
  if (left === 0) return [];
  const slides = SLIDES[blank];
  for (let index = 0; index < slides.length; index++) {
    const cell = slides[index] & 15;
    if (cell === previous) continue;
    const tile = cells[cell];
    const leftAfter = left + CHANGE[16 * slides[index] + tile];
    if (leftAfter >= budget) continue;
    cells[blank] = tile;
    const path = descend(cell, blank, budget - 1, leftAfter);
    if (path !== null) return path.concat(slides[index]);
    cells[cell] = tile;
  }
  return null;
}

/** IDA* for this puzzle alone, by recursion. It reads the same tables as `inPlace`. */
export function dedicated(start: readonly number[]): number {
  cells.set(start);
  const left = manhattan(start);
  for (let bound = left; ; bound += 2) {
    const path = descend(start.indexOf(0), -1, bound, left);
    if (path) return path.length;
  }
}

interface Board {
  tiles: Int8Array;
  blank: number;
  left: number;
}

function slideBlank(board: Board, from: number, to: number): void {
  const tile = (board.tiles[from] = board.tiles[to]);
  board.tiles[to] = 0;
  board.blank = to;
  board.left += CHANGE[256 * from + 16 * to + tile];
}

const IN_PLACE: Omit<InPlaceProblem<Board, number>, 'start'> = {
  moves: (board) => SLIDES[board.blank],
  apply: (board, slide) => slideBlank(board, slide >> 4, slide & 15),
  undo: (board, slide) => slideBlank(board, slide & 15, slide >> 4),
  undoes,
  isGoal: (board) => board.left === 0,
  heuristic: (board) => board.left,
};

export const inPlace = (start: readonly number[]): InPlaceProblem<Board, number> => ({
  ...IN_PLACE,
  start: { tiles: Int8Array.from(start), blank: start.indexOf(0), left: manhattan(start) },
});

/**
 * The least that any engine must do: IDA* by recursion that knows only the problem's functions. It has
 * no limits, checks, counts or moves to return.
 */
export function bareRecursion(start: readonly number[]): number {
  const board = inPlace(start).start;
  for (let bound = board.left; ; bound += 2) if (isWithin(board, -1, bound)) return bound;
}

function isWithin(board: Board, last: number, budget: number): boolean {
  const slides = IN_PLACE.moves(board) as number[];
  for (let index = 0; index < slides.length; index++) {
    const slide = slides[index];
    if (undoes(slide, last)) continue;
    IN_PLACE.apply(board, slide);
    if (board.left < budget && (IN_PLACE.isGoal(board) || isWithin(board, slide, budget - 1)))
      return true;
    IN_PLACE.undo(board, slide);
  }
  return false;
}

/** The puzzle as a newcomer would write it: a state is the tiles, and a move copies them. */
export const byCopying = (start: number[]): Problem<number[], number> => ({
  start,
  moves: (tiles) => BESIDE[tiles.indexOf(0)],
  apply: (tiles, cell) => tiles.with(tiles.indexOf(0), tiles[cell]).with(cell, 0),
  isGoal: (tiles) => manhattan(tiles) === 0,
  heuristic: manhattan,
});
