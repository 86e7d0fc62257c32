/**
 * The 15-puzzle under additive pattern databases (Korf and Felner, 2002). A *pattern* is five tiles,
 * and its database holds how many moves of those tiles alone bring them home. No move is counted
 * twice, so the three add up. The board's mirror image in the main diagonal is as far from the goal,
 * and the heuristic is the larger of the two sums.
 *
 * An abstract state is an integer: four bits for the blank's cell, then four for each tile's.
 */
import { patternDatabase, type InPlaceProblem, type FlatPatternDatabase } from '@puzzles/engine';
import { SLIDES, undoes } from './fifteen-puzzle';

export const PATTERNS = [
  [1, 2, 3, 6, 7],
  [4, 5, 8, 9, 12],
  [10, 11, 13, 14, 15],
];
export const KEY_RANGE = 2 ** 24;

export type Table = FlatPatternDatabase<number>['table'];

const byTile = (value: (tile: number) => number): Int8Array =>
  Int8Array.from({ length: 16 }, (_, tile) => value(tile));

/** Of a cell, and so of the tile whose home it is. */
export const MIRROR = byTile((cell) => (cell >> 2) + 4 * (cell & 3));
const PATTERN_OF = byTile((tile) => PATTERNS.findIndex((pattern) => pattern.includes(tile)));
const SHIFT_OF = byTile((tile) => tile && 4 + 4 * PATTERNS[PATTERN_OF[tile]].indexOf(tile));

export const goalOf = (pattern: readonly number[]): number =>
  pattern.reduce((state, tile) => state | (tile << SHIFT_OF[tile]), 0);

/** Where in `state` the tile at `cell` has its four bits, or 0 if no tile of the pattern is there. */
export function shiftAt(state: number, cell: number): number {
  // The digit that equals `cell` becomes 0, and is then the lowest one to borrow in a subtraction.
  const digits = (state >> 4) ^ (cell * 0x11111);
  const borrows = (digits - 0x11111) & ~digits & 0x88888;
  return 32 - Math.clz32(borrows & -borrows);
}

/**
 * Takes `tile` between two cells, given by their exclusive or. `parts` is the three abstract states
 * less the blank, then the three of the mirror image.
 */
export function toggle(parts: Int32Array, tile: number, cells: number): void {
  const image = MIRROR[tile];
  parts[PATTERN_OF[tile]] ^= cells << SHIFT_OF[tile];
  parts[3 + PATTERN_OF[image]] ^= MIRROR[cells] << SHIFT_OF[image];
}

export function partsOf(tiles: readonly number[]): Int32Array {
  const parts = new Int32Array(6);
  for (const [cell, tile] of tiles.entries()) if (tile !== 0) toggle(parts, tile, cell);
  return parts;
}

export const buildDatabase = (pattern: readonly number[]): Table =>
  patternDatabase({
    goals: [goalOf(pattern)],
    keyRange: KEY_RANGE,
    moves: movesOf,
    apply: applyTo,
    cost: costOf,
  }).table;

const movesOf = (state: number): number[] => SLIDES[state & 15];

const costOf = (state: number, slide: number): number => (shiftAt(state, slide & 15) ? 1 : 0);

function applyTo(state: number, slide: number): number {
  const cells = (slide >> 4) ^ (slide & 15);
  return state ^ (cells | (cells << shiftAt(state, slide & 15)));
}

interface Board {
  tiles: Int8Array;
  blank: number;
  parts: Int32Array;
}

function slideBlank(board: Board, from: number, to: number): void {
  const tile = (board.tiles[from] = board.tiles[to]);
  board.blank = to;
  toggle(board.parts, tile, from ^ to);
}

/** Returns the function that sets an instance as a problem. */
export function withDatabases([a, b, c]: Table[]): (
  tiles: readonly number[],
) => InPlaceProblem<Board, number> {
  const [homeA, homeB, homeC] = PATTERNS.map(goalOf);
  const rules: Omit<InPlaceProblem<Board, number>, 'start'> = {
    moves: (board) => SLIDES[board.blank],
    apply: (board, slide) => slideBlank(board, slide >> 4, slide & 15),
    undo: (board, slide) => slideBlank(board, slide & 15, slide >> 4),
    undoes,
    isGoal: ({ parts }) => parts[0] === homeA && parts[1] === homeB && parts[2] === homeC,
    heuristic({ parts, blank }) {
      const image = MIRROR[blank];
      return Math.max(
        a[parts[0] | blank] + b[parts[1] | blank] + c[parts[2] | blank],
        a[parts[3] | image] + b[parts[4] | image] + c[parts[5] | image],
      );
    },
  };
  return (tiles) => ({
    ...rules,
    start: { tiles: Int8Array.from(tiles), blank: tiles.indexOf(0), parts: partsOf(tiles) },
  });
}
