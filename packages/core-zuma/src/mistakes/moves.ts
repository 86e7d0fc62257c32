/** Mistakes that leave out moves. Their answers are too high, or -1. */
import type { Mistake } from '@puzzles/engine';
import { colorsOf } from '../input/position';
import type { Game } from '../judge/game';
import { countOf } from '../rules';
import { clears, type Insertion } from './flaw';
import { modelOf, type Model } from './model';
import { shownSolution } from './shown';

/** A program that tries only what `allows` lets through. `need` names a move that it leaves out. */
function only(allows: (insertion: Insertion) => boolean, need: string): Model {
  return modelOf({ allows }, (game, moves) => {
    const missed = shownSolution(game, moves).find(({ move }) => !allows(move));
    const example = missed ? `, such as ${missed.text} on ${missed.move.before.board}` : '';
    return `Here the shortest solution needs ${need}${example}.`;
  });
}

/** A program that tries every join, and the splits that `allows` lets through. */
const onlySplits = (allows: (split: Insertion) => boolean, need: string): Model =>
  only((insertion) => insertion.kind !== 'split' || allows(insertion), need);

const pairsIn = (balls: string): number => balls.match(/(.)\1/g)?.length ?? 0;

const canClear = ({ board, hand }: Game): boolean =>
  hand.split('').some((color) => board.includes(color + color));

const FOREIGN = 'a ball of a colour that is not on the board';

export const MOVE_MISTAKES: readonly Mistake<Game>[] = [
  {
    name: 'beside-only',
    description: 'The code probably inserts a ball only beside a ball of the same colour.',
    versions: [onlySplits(() => false, 'a ball inside a pair of another colour')],
  },
  {
    name: 'first-move-split-only',
    description:
      'The code probably puts a ball inside a pair of another colour only on the first move, or only once.',
    versions: [
      onlySplits(({ before }) => before.played === 0, 'such a move after the first'),
      onlySplits(({ before }) => before.splits === 0, 'a second such move'),
    ],
  },
  {
    name: 'some-splits-only',
    description:
      'The code probably tries only some of the ways to put a ball inside a pair of another colour.',
    versions: [
      onlySplits(
        ({ before, index }) => pairsIn(before.board.slice(0, index)) === 0,
        'a ball inside a pair other than the first',
      ),
      onlySplits(
        ({ before, index }) => pairsIn(before.board.slice(index)) === 0,
        'a ball inside a pair other than the last',
      ),
      onlySplits(
        ({ before: { board }, index }) => index > 1 && index < board.length - 1,
        'a ball inside a pair at an end of the board',
      ),
      onlySplits(
        ({ before: { board }, index, color }) =>
          board[index - 2] === color || board[index + 1] === color,
        "a ball inside a pair that does not touch the ball's colour",
      ),
      onlySplits(
        ({ before, color }) => countOf(before.hand, color) >= 3,
        'a ball inside a pair while the hand holds fewer than three of its colour',
      ),
      onlySplits(
        ({ before: { board }, index }) => board.split(board[index].repeat(2)).length > 2,
        'a ball inside the only pair of some colour',
      ),
      onlySplits(
        ({ before, color }) => before.hand.startsWith(color),
        'a ball other than the first of the hand inside a pair',
      ),
    ],
  },
  {
    name: 'board-colors-only',
    description:
      'The code probably ignores the balls in the hand whose colour is not on the board.',
    versions: [
      only(({ before, color }) => before.board.includes(color), FOREIGN),
      modelOf(
        { hand: ({ board, hand }) => hand.replace(new RegExp(`[^${board}]`, 'g'), '') },
        () => `Here every shortest solution needs ${FOREIGN}, to keep two equal balls apart.`,
      ),
    ],
  },
  {
    name: 'skips-an-end',
    description: 'The code probably stops its loop over the gaps short of one end of the board.',
    versions: [
      only(({ index }) => index > 0, 'a ball beside the first one'),
      only(({ before, index }) => index < before.board.length - 1, 'a ball beside the last one'),
      only(
        ({ before: { board }, index, color }) => !/^(.)\1*$/.test(color + board.slice(index)),
        'a ball that joins the last run',
      ),
    ],
  },
  {
    name: 'clearing-moves-only',
    description: 'The code probably tries only the moves that make balls vanish at once.',
    versions: [only(clears, 'a move after which nothing vanishes')],
  },
  {
    name: 'greedy',
    description:
      'The code probably makes balls vanish whenever it can, and tries no other move then.',
    versions: [
      only(
        (insertion) => clears(insertion) || !canClear(insertion.before),
        'a move that passes up such a chance',
      ),
    ],
  },
  {
    name: 'hand-in-order',
    description: 'The code probably plays the balls in the order in which the hand lists them.',
    versions: [only(({ before, color }) => before.hand.startsWith(color), 'a ball out of turn')],
  },
  {
    name: 'hand-as-set',
    description: 'The code probably keeps the hand as a set, and so plays each colour only once.',
    versions: [
      modelOf(
        { hand: ({ hand }) => colorsOf(hand) },
        () => 'Here every shortest solution plays two balls of one colour.',
      ),
    ],
  },
  {
    name: 'one-move-short',
    description: 'The code probably ends its search one move too soon.',
    versions: [
      only(({ before }) => before.hand.length > 1, 'the last ball of the hand'),
      only(({ before }) => before.played < 4, 'a fifth move'),
    ],
  },
  {
    name: 'sixteen-balls',
    description: 'The code probably has room for only 16 balls, the most that a given board holds.',
    versions: [only(({ before }) => before.board.length < 16, 'a 17th ball on the board')],
  },
];
