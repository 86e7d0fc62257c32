import type { Problem } from '@puzzles/engine';

/** The cells next to each cell of a square board. */
export function neighbours(side: number): number[][] {
  return Array.from({ length: side * side }, (_, cell) =>
    [cell - side, cell - 1, cell + 1, cell + side].filter(
      (other) => other >= 0 && other < side * side && distance(side, cell, other) === 1,
    ),
  );
}

export function distance(side: number, a: number, b: number): number {
  return Math.abs((a % side) - (b % side)) + Math.abs(Math.floor(a / side) - Math.floor(b / side));
}

const BESIDE = neighbours(3);

/** A state is the tiles row by row; a move is the cell that the blank goes to. */
export const textPuzzle: Problem<string, number> = {
  start: '123456780',
  moves: (tiles) => BESIDE[tiles.indexOf('0')],
  apply(tiles, cell) {
    const blank = tiles.indexOf('0');
    const [low, high] = blank < cell ? [blank, cell] : [cell, blank];
    return (
      tiles.slice(0, low) +
      tiles[high] +
      tiles.slice(low + 1, high) +
      tiles[low] +
      tiles.slice(high + 1)
    );
  },
  isGoal: () => false,
};

/** Three bits a cell for the tile less one (0 under the blank), below four for the blank's cell. */
export function pack(tiles: string): number {
  let state = tiles.indexOf('0') << 27;
  for (let cell = 0; cell < 9; cell++) state |= Math.max(0, Number(tiles[cell]) - 1) << (3 * cell);
  return state;
}

export const packedPuzzle: Problem<number, number> = {
  start: pack(textPuzzle.start),
  moves: (state) => BESIDE[state >> 27],
  apply(state, cell) {
    const blank = state >> 27;
    const tile = (state >> (3 * cell)) & 7;
    return state ^ (tile << (3 * cell)) ^ (tile << (3 * blank)) ^ ((blank ^ cell) << 27);
  },
  isGoal: () => false,
};

const APART = Int8Array.from({ length: 81 }, (_, pair) =>
  distance(3, Math.floor(pair / 9), pair % 9),
);

export function manhattan(state: number): number {
  let sum = 0;
  for (let cell = 0; cell < 9; cell++) {
    if (cell !== state >> 27) sum += APART[9 * cell + ((state >> (3 * cell)) & 7)];
  }
  return sum;
}
