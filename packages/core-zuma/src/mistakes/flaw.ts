/**
 * LeetCode's Zuma as a problem for the engine, with a hook for each place where programs go wrong.
 *
 * - *flaw*: the hooks that one wrong program sets. Without any, the problem is the right one.
 * - *join*: a move that puts a ball beside its own colour.
 * - *split*: a move that puts a ball inside a pair of another colour.
 * - *stray*: any other move. Most programs leave these out, and no case is known to need one.
 */
import { search, type Problem } from '@puzzles/engine';
import { colorsOf, JUDGE } from '../input/position';
import type { Game } from '../judge/game';
import { countOf, settle } from '../rules';

export const RUN_LENGTH = 3;

export interface State extends Game {
  /** How many moves led here. */
  played: number;
  /** How many of them were splits. */
  splits: number;
}

export interface Insertion {
  before: State;
  index: number;
  color: string;
  kind: 'join' | 'split' | 'stray';
}

/** An insertion, with the board that it leaves. */
export interface Move extends Insertion {
  board: string;
}

export interface Flaw {
  /** The hand that the program plays with. Colours are tried in the order of the hand. */
  hand?: (game: Game) => string;
  /** Whether it tries strays too. */
  strays?: boolean;
  /** Whether it tries an insertion. */
  allows?: (insertion: Insertion) => boolean;
  /** Puts the insertions, which come by gap and then by colour, in the order in which it tries them. */
  order?: (insertions: Insertion[]) => Insertion[];
  /** The boards that it can make of a row into which a ball was just put, at `index`. */
  cascade?: (row: string, index: number) => string[];
  /** What it remembers a state by. */
  key?: (state: State) => string;
}

export const cleared = (row: string): string => settle(row, RUN_LENGTH).board;

export const rowOf = ({ before: { board }, index, color }: Insertion): string =>
  board.slice(0, index) + color + board.slice(index);

export const startOf = (game: Game, { hand }: Flaw): State => ({
  board: game.board,
  hand: hand?.(game) ?? game.hand,
  played: 0,
  splits: 0,
});

/** Whether the ball makes a run of three, on a board that has none. */
export const clears = ({ before: { board }, index, kind }: Insertion): boolean =>
  kind === 'join' && board[index] === board[index + 1];

/** Each insertion that gives a different row: a join goes to the left of its run. */
export function insertionsOf(before: State, strays = false): Insertion[] {
  const { board } = before;
  const colors = colorsOf(before.hand);
  const insertions: Insertion[] = [];
  for (let index = 0; index <= board.length; index++) {
    const left = board.charAt(index - 1);
    const right = board.charAt(index);
    for (const color of colors) {
      if (color === left) continue;
      const kind = color === right ? 'join' : left === right ? 'split' : 'stray';
      if (strays || kind !== 'stray') insertions.push({ before, index, color, kind });
    }
  }
  return insertions;
}

export function movesOf(before: State, { strays, allows, order, cascade }: Flaw): Move[] {
  const every = insertionsOf(before, strays);
  // The last ball can only win by making a run, and most states are reached by a last ball.
  const all = before.hand.length === 1 && !cascade ? every.filter(clears) : every;
  const allowed = allows ? all.filter(allows) : all;
  const moves: Move[] = [];
  for (const insertion of order?.(allowed) ?? allowed) {
    const { index, color, kind } = insertion;
    const row = rowOf(insertion);
    for (const board of cascade?.(row, index) ?? [clears(insertion) ? cleared(row) : row]) {
      moves.push({ before, index, color, kind, board });
    }
  }
  return moves;
}

export const stateAfter = ({ before, board, color, kind }: Move): State => ({
  board,
  hand: before.hand.replace(color, ''),
  played: before.played + 1,
  splits: before.splits + Number(kind === 'split'),
});

/** Each colour on the board must be made up to a run, so this many balls are needed at least. */
export function ballsNeeded(board: string): number {
  let needed = 0;
  for (const color of JUDGE.colors) {
    const count = countOf(board, color);
    if (count > 0 && count < RUN_LENGTH) needed += RUN_LENGTH - count;
  }
  return needed;
}

export function flawedProblem(game: Game, flaw: Flaw): Problem<State, Move> {
  return {
    start: startOf(game, flaw),
    // This shortcut ignores the colours in the hand, so it cannot hide a key that ignores them too.
    moves: (state) => (ballsNeeded(state.board) > state.hand.length ? [] : movesOf(state, flaw)),
    apply: (_, move) => stateAfter(move),
    isGoal: ({ board }) => board === '',
    key: flaw.key ?? (({ board, hand, splits }) => `${board} ${hand} ${splits}`),
  };
}

/** The solution that breadth-first search finds, if it finds one. */
export function solveFlawed(game: Game, flaw: Flaw): Move[] | undefined {
  const result = search(flawedProblem(game, flaw), { algorithm: 'bfs' });
  return result.status === 'solved' ? result.moves : undefined;
}
