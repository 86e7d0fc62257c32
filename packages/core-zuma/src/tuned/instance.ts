import type { Budget } from '@puzzles/engine/solver';
import { colorsOf, type ZumaPosition } from '../input/position';
import { playableColors, supplyOf } from '../rules';

/** A settled position as the dynamic programs read it. Its colours are numbers, from 0. */
export interface Instance {
  /** A colour's number is its index in this. */
  colors: string;
  /** The board as text, and the same as colour numbers. */
  board: string;
  balls: Uint8Array;
  runLength: number;
  /** The balls on the board, by colour. */
  counts: readonly number[];
  /** The balls in the hand, by colour. With hand `*` each is `Infinity`. */
  supply: readonly number[];
  /** Whether a split pays for the wedges that it needs, which makes it a closer bound. */
  countsWedges: boolean;
}

/** The part of a budget that the dynamic programs report their work to. */
export type Meter = Pick<Budget, 'spend' | 'expand'>;

/** @param colors Those of an earlier position of the game, if the numbers are to stay the same. */
export function instanceOf(
  position: ZumaPosition,
  colors = colorsOf(position.board + playableColors(position)),
  countsWedges = false,
): Instance {
  const { board, runLength } = position;
  const counts: number[] = [];
  const supply: number[] = [];
  for (let color = 0; color < colors.length; color++) {
    counts.push(0);
    supply.push(supplyOf(position, colors[color]));
  }
  const balls = new Uint8Array(board.length);
  for (let i = 0; i < board.length; i++) {
    balls[i] = colors.indexOf(board[i]);
    counts[balls[i]]++;
  }
  return { colors, board, balls, runLength, counts, supply, countsWedges };
}
