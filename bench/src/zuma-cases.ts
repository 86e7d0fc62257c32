/** Random Zuma cases. They are ungraded on purpose: `generateZuma` passes over what it cannot prove. */
import { explainZuma, type ZumaInput } from '@puzzles/core-zuma';
import type { Random } from '@puzzles/engine';

export const COLORS = 'RYBGWPACDEFHIJKLMNOQSTUVXZ0123456789';

/** Runs of one ball or two. On each board, from 50 to 70% are pairs. */
export function randomBoard(random: Random, size: number, colors: string): string {
  const pairs = random.integer(50, 70);
  let board = '';
  while (board.length < size) {
    const color = random.pick(colors.replace(board.slice(-1), ''));
    board += color.repeat(random.integer(1, 100) <= pairs ? 2 : 1);
  }
  return board.slice(0, size);
}

export const randomHand = (random: Random, size: number, colors: string): string =>
  Array.from({ length: size }, () => random.pick(colors)).join('');

/** A kind of case. Each pair is a range to draw from. */
export interface Kind {
  size: number;
  colors: readonly [number, number];
  /** The balls of a random hand, in percent of the cheapest split's. Without it, the hand is `*`. */
  hand?: readonly [number, number];
}

export function drawCase(random: Random, kind: Kind): ZumaInput {
  const colors = COLORS.slice(0, random.integer(...kind.colors));
  const board = randomBoard(random, kind.size, colors);
  if (!kind.hand) return { board, hand: '*' };
  const { bound } = explainZuma({ board, hand: '*' }, []);
  const size = Math.ceil((bound * random.integer(...kind.hand)) / 100);
  return { board, hand: randomHand(random, size, colors) };
}
