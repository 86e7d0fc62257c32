import type { Random } from '@puzzles/engine';
import { JUDGE } from '../input/position';
import type { Game } from './game';

function shuffled(random: Random, balls: string): string {
  const rest = balls.split('');
  return Array.from(balls, () => rest.splice(random.integer(0, rest.length - 1), 1)).join('');
}

/** Each colour of `from` becomes the one at the same place in `to`. */
export function recolored({ board, hand }: Game, from: string, to: string): Game {
  const paint = (balls: string): string => balls.replace(/./g, (ball) => to[from.indexOf(ball)]);
  return { board: paint(board), hand: paint(hand) };
}

export const reversed = (balls: string): string => balls.split('').reverse().join('');

/**
 * The same game in random colours, with the hand in a random order, and mirrored half the time. A
 * mirror keeps the answer, since a move on a board without a long run makes only one at a time.
 */
export function disguised(random: Random, game: Game): Game {
  const { board, hand } = recolored(game, JUDGE.colors, shuffled(random, JUDGE.colors));
  return {
    board: random.integer(0, 1) === 0 ? board : reversed(board),
    hand: shuffled(random, hand),
  };
}
