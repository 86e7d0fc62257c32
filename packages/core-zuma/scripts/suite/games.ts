/** Where the search for cases starts, and how it moves on. */
import type { Random } from '@puzzles/engine';
import { colorsOf, JUDGE } from '../../src/input/position';
import { disguised, recolored } from '../../src/judge/disguise';
import type { Game } from '../../src/judge/game';
import { fitsJudge } from '../../src/judge/mutate';
import { findMinStep } from '../../src/solve';

export const lineOf = ({ board, hand }: Game): string => `${board} ${hand}`;

export const answerOf = ({ board, hand }: Game): number => findMinStep(board, hand);

/** Cases on which public solutions were seen to fail, and then rare finds of longer searches. */
export const KNOWN: readonly Game[] = [
  'R R',
  'R RR',
  'RYR RYYYY',
  'RYRRYYR YYY',
  'RRYRRYRR YYYY',
  'BRRBBGGB GRRRR',
  'RYYRRYYR BYYBB',
  'RRWWRRBBRR WB',
  'RRYYRYYBYYBBR BYBYB',
  'RRYRRGGYGGYYGGRR YYYYY',
  'RWWGGWWGGRGGRR BGGWW',
  'RRGGBBYYWW RGBYW',
  'RRYYRRBBRR BGRWY',
  'RYYRRBGGBBR GWWWY',
  'RRYYBYYGWWGGYYR BBW',
  'RRYYBRRBBRRBYYRR GGGRR',
  'RRYYBBYYBYYRRBRR BBBBB',
  'RRYRRBBYBBGGBBRR GYYYY',
  'RRYYBYYRRYYRRBRR BBBBR',
].map((line) => {
  const [board, hand] = line.split(' ');
  return { board, hand };
});

/** Equal for games that differ only in the names of their colours and the order of the hand. */
export function shapeOf(game: Game): string {
  const { board, hand } = recolored(game, colorsOf(game.board + game.hand), 'abcde');
  return `${board} ${hand.split('').sort().join('')}`;
}

/** Random games rich in pairs, with few colours, since those need splits most often. */
export function* randomGames(random: Random, count: number): Generator<Game> {
  for (let made = 0; made < count; made++) {
    const colors = JUDGE.colors.slice(0, random.pick([2, 2, 3, 3, 3, 4, 5]));
    const size = random.integer(1, JUDGE.board);
    let board = '';
    while (board.length < size) {
      board += random.pick(colors.replace(board.slice(-1), '')).repeat(random.pick([1, 2, 2]));
    }
    const held = [random.pick(colors), random.pick(colors), random.pick(JUDGE.colors)];
    const balls = Array.from({ length: random.pick([1, 2, 3, 4, 4, 5, 5, 5]) }, () =>
      random.pick(held),
    );
    yield disguised(random, { board: board.slice(0, size), hand: balls.join('') });
  }
}

const withEach = (balls: string, colors: string): string[] =>
  Array.from(colors, (color) => balls + color);

/** Every string of up to `most` balls in these colours. */
function rowsOf(colors: string, most: number): string[] {
  if (most === 0) return [''];
  return ['', ...rowsOf(colors, most - 1).flatMap((row) => withEach(row, colors))];
}

/** Every game of up to eight balls in two colours, with a third colour in the hand. */
export function smallGames(random: Random): Game[] {
  const hands = rowsOf('BRY', JUDGE.hand).filter((hand) => /^B*R*Y*$/.test(hand));
  return rowsOf('RY', 8)
    .filter((board) => board.startsWith('R'))
    .flatMap((board) => hands.map((hand) => ({ board, hand })))
    .filter(fitsJudge)
    .map((game) => disguised(random, game));
}
