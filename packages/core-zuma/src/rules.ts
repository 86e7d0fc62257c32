/**
 * The plain rules.
 *
 * - *ball*: a letter or a digit, which is its colour.
 * - *run*: a longest stretch of equal balls.
 * - *gap*: a place between two balls, or at an end. Gap `i` has `i` balls to its left.
 * - *wave*: one run that vanishes. A *cascade* is all the waves that follow a move.
 */
import type { Step } from '@puzzles/engine';
import { InputError } from '@puzzles/engine/solver';
import { colorsOf, UNLIMITED, type ZumaPosition } from './input/position';

/** Inserts a ball from the hand so that it becomes position `index`, from 0. */
export interface ZumaMove {
  index: number;
  color: string;
}

/** A run that vanishes: `length` balls from `index` of `board`, the row just before they do. */
export interface Wave {
  board: string;
  index: number;
  length: number;
  color: string;
}

/** A move that was played, with its cascade. */
export interface ZumaStep extends Step<ZumaPosition, ZumaMove> {
  waves: Wave[];
}

/** The leftmost run that is long enough to vanish. */
function nextWave(board: string, runLength: number): Wave | undefined {
  for (let index = 0, end = 1; end <= board.length; end++) {
    if (end < board.length && board.charCodeAt(end) === board.charCodeAt(index)) continue;
    if (end - index >= runLength) return { board, index, length: end - index, color: board[index] };
    index = end;
  }
  return undefined;
}

/** Lets runs vanish until none is long enough. */
export function settle(row: string, runLength: number): { board: string; waves: Wave[] } {
  const waves: Wave[] = [];
  let board = row;
  for (let wave = nextWave(board, runLength); wave; wave = nextWave(board, runLength)) {
    waves.push(wave);
    board = board.slice(0, wave.index) + board.slice(wave.index + wave.length);
  }
  return { board, waves };
}

const insert = (board: string, { index, color }: ZumaMove): string =>
  board.slice(0, index) + color + board.slice(index);

/** The colours that can be played. */
export const playableColors = ({ hand, palette }: ZumaPosition): string =>
  hand === UNLIMITED ? palette : colorsOf(hand);

export function countOf(balls: string, color: string): number {
  let count = 0;
  for (let at = balls.indexOf(color); at >= 0; at = balls.indexOf(color, at + 1)) count++;
  return count;
}

/** How many balls of a colour the hand holds. */
export function supplyOf({ hand, palette }: ZumaPosition, color: string): number {
  if (hand === UNLIMITED) return palette.includes(color) ? Infinity : 0;
  return countOf(hand, color);
}

/** Every colour in the hand at every gap. */
export function legalMoves(position: ZumaPosition): ZumaMove[] {
  const moves: ZumaMove[] = [];
  const colors = playableColors(position);
  for (let index = 0; index <= position.board.length; index++) {
    for (const color of colors) moves.push({ index, color });
  }
  return moves;
}

/**
 * The legal moves, less those that insert a ball just after its own colour: just before it gives
 * the same board.
 */
export const distinctMoves = (position: ZumaPosition): ZumaMove[] =>
  legalMoves(position).filter(({ index, color }) => position.board[index - 1] !== color);

export const isCleared = ({ board }: ZumaPosition): boolean => board === '';

/** Runs on the given board vanish before move one. */
export const initialState = (position: ZumaPosition): ZumaPosition => ({
  ...position,
  board: settle(position.board, position.runLength).board,
});

/** Plays a move that is known to be legal. */
export function play(before: ZumaPosition, move: ZumaMove): ZumaStep {
  const { runLength, palette } = before;
  const { board, waves } = settle(insert(before.board, move), runLength);
  const hand = before.hand.replace(move.color, '');
  return { before, move, after: { board, hand, runLength, palette }, waves };
}

/** Plays a move, or throws an `InputError` that says why it is illegal. */
export function playChecked(position: ZumaPosition, move: ZumaMove): ZumaStep {
  const { index, color } = Object(move) as Record<string, unknown>;
  if (typeof index !== 'number' || typeof color !== 'string' || !/^[A-Za-z0-9]$/.test(color)) {
    throw new InputError("a move has an index and one colour, such as { index: 2, color: 'R' }");
  }
  if (isCleared(position)) throw new InputError('the board is already empty');
  if (!Number.isInteger(index) || index < 0 || index > position.board.length) {
    throw new InputError(`there is no gap ${index}; the gaps are 0 to ${position.board.length}`);
  }
  const ball = color.toUpperCase();
  if (supplyOf(position, ball) === 0) throw new InputError(`there is no ${ball} in the hand`);
  return play(position, { index, color: ball });
}

/** How many more moves the hand allows. */
export const movesInHand = ({ hand }: ZumaPosition): number =>
  hand === UNLIMITED ? Infinity : hand.length;
