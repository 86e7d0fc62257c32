/**
 * Mistakes in what a search remembers. A *lossy key* is equal for two different states, so the one
 * that comes second is never searched. Which one that is depends on the order of the moves.
 */
import type { Mistake } from '@puzzles/engine';
import type { Game } from '../judge/game';
import { cleared, movesOf, solveFlawed, startOf, stateAfter } from './flaw';
import type { Flaw, State } from './flaw';
import { isTooHeavy, modelOf, type Model } from './model';
import {
  FIRST_SPLITS_ONLY,
  JOINS_ONLY,
  ORDERS,
  sorted,
  SORTED_ORDERS,
  USUAL_ORDERS,
} from './orders';
import { shownSolution } from './shown';

type Key = NonNullable<Flaw['key']>;

const describe = (state: State): string =>
  `${state.board} with ${state.hand === '' ? 'an empty hand' : `the hand ${sorted(state)}`}`;

/** The states along the solution that is shown, each with its hand in the program's order. */
function shownStates(game: Game, order: Flaw, moves?: readonly unknown[]): State[] {
  const { board, hand } = startOf(game, order);
  return shownSolution({ board, hand }, moves).map(({ move }) => stateAfter(move));
}

/** Names one of the states whose key another state took first. */
function explainClash(states: readonly State[], key: Key, owners: Map<string, State>): string {
  for (const state of states) {
    const owner = owners.get(key(state));
    if (state.board !== '' && owner && describe(owner) !== describe(state)) {
      return `Here the solution passes through ${describe(state)}, which the code can mistake for ${describe(owner)}.`;
    }
  }
  return 'Here the same board comes up with different hands, and the result for one is used for another.';
}

/** Breadth-first search with a visited set. */
function visiting(key: Key, order: Flaw): Model {
  return modelOf({ ...order, key }, (game, moves) => {
    const owners = new Map<string, State>();
    const recording: Key = (state) => {
      if (!owners.has(key(state))) owners.set(key(state), state);
      return key(state);
    };
    solveFlawed(game, { ...order, key: recording });
    return explainClash(shownStates(game, order, moves), key, owners);
  });
}

const boardAlone: Key = ({ board }) => board;

/** How a recursion uses the boards that it has seen. */
interface Memory {
  /** Whether a board that comes again gets its stored result. If not, it is skipped. */
  reuses: boolean;
  /** Whether a board is stored even when the hand is empty. */
  storesLast: boolean;
}

const MEMO: Memory = { reuses: true, storesLast: false };
const MEMO_OF_ALL: Memory = { reuses: true, storesLast: true };
const VISITED_SET: Memory = { reuses: false, storesLast: false };

/**
 * Recursion that remembers each board. This one cannot run on the engine, whose memos store how a
 * state was reached, and never a result that another hand could inherit.
 */
function recursing(order: Flaw, { reuses, storesLast }: Memory): Model {
  const flaw: Flaw = storesLast ? { ...order, cascade: (row) => [cleared(row)] } : order;
  function run(game: Game): { answer: number; owners: Map<string, State> } {
    const memo = new Map<string, number>();
    const owners = new Map<string, State>();
    function fewest(state: State): number {
      const { board, hand } = state;
      if (board === '') return 0;
      const known = hand === '' && !storesLast ? Infinity : memo.get(board);
      if (known !== undefined) return known;
      if (!reuses) memo.set(board, Infinity);
      const moves = 1 + Math.min(...movesOf(state, flaw).map((move) => fewest(stateAfter(move))));
      if (reuses) memo.set(board, moves);
      owners.set(board, state);
      return moves;
    }
    const moves = fewest(startOf(game, flaw));
    return { answer: Number.isFinite(moves) ? moves : -1, owners };
  }
  return {
    answer: (game) => (isTooHeavy(game, flaw) ? undefined : run(game).answer),
    explain: (game, moves) =>
      explainClash(shownStates(game, order, moves), boardAlone, run(game).owners),
  };
}

const boardAndMoves: Key = ({ board, played }) => `${board} ${played}`;

/** Keys that hold the board, the size of the hand, and only a part of what is in it. */
export const PART_OF_HAND: Readonly<Record<string, Key>> = {
  'first ball': (state) => `${boardAndMoves(state)} ${sorted(state).slice(0, 1)}`,
  'last ball': (state) => `${boardAndMoves(state)} ${sorted(state).slice(-1)}`,
};

/** 32 bits hold 10 balls of three bits each, or 13 as digits in base 5. */
const TRUNCATED = [10, 13].flatMap((balls): Key[] => [
  ({ board, hand }) => `${board.slice(0, balls)} ${hand}`,
  ({ board, hand }) => `${board.slice(-balls)} ${hand}`,
]);

/** One program in several orders of the moves. */
const familyOf = (
  family: string,
  orders: readonly Flaw[],
  model: (order: Flaw) => Model,
): Model[] => orders.map((order) => ({ ...model(order), family }));

const MEMO_WITHOUT_HAND: Mistake<Game> = {
  name: 'memo-without-hand',
  description:
    'The code probably lets its recursion remember a state by the board alone, without the hand.',
  versions: [
    ...familyOf('memo', ORDERS, (order) => recursing(order, MEMO)),
    ...familyOf('memo of joins', JOINS_ONLY, (order) => recursing(order, MEMO)),
    ...familyOf('memo of all', USUAL_ORDERS, (order) => recursing(order, MEMO_OF_ALL)),
    ...familyOf('visited set', USUAL_ORDERS, (order) => recursing(order, VISITED_SET)),
  ],
};

const VISITED_WITHOUT_HAND: Mistake<Game> = {
  name: 'visited-without-hand',
  description:
    'The code probably marks a state as visited by its board, or by its board and the number of moves, without the hand.',
  versions: [
    ...familyOf('board', ORDERS, (order) => visiting(boardAlone, order)),
    ...familyOf('board and moves', ORDERS, (order) => visiting(boardAndMoves, order)),
    visiting(boardAlone, FIRST_SPLITS_ONLY),
  ],
};

export const KEY_MISTAKES: readonly Mistake<Game>[] = [
  MEMO_WITHOUT_HAND,
  VISITED_WITHOUT_HAND,
  {
    name: 'key-holds-part-of-hand',
    description:
      'The code probably marks a state as visited by its board and a part of the hand, such as its first ball and its size.',
    versions: Object.entries(PART_OF_HAND).flatMap(([name, key]) =>
      familyOf(name, SORTED_ORDERS, (order) => visiting(key, order)),
    ),
  },
  {
    name: 'key-overflows',
    description: 'The code probably packs the board into a number that is too small for it.',
    versions: TRUNCATED.map((key) => visiting(key, { hand: sorted })),
  },
];
