import type { Random } from '@puzzles/engine';
import { JUDGE } from '../input/position';
import { settle } from '../rules';
import { disguised, reversed } from './disguise';
import type { Game } from './game';

export const fitsJudge = ({ board, hand }: Game): boolean =>
  board !== '' &&
  board.length <= JUDGE.board &&
  hand !== '' &&
  hand.length <= JUDGE.hand &&
  settle(board, 3).board === board;

function changedOnce(random: Random, { board, hand }: Game): Game {
  const color = (): string => random.pick(JUDGE.colors + board + hand);
  const ball = color();
  const some = (least: number, most: number): string => ball.repeat(random.integer(least, most));
  const spliced = (balls: string, cut: number, put: string): string => {
    const at = random.integer(0, Math.max(0, balls.length - cut));
    return balls.slice(0, at) + put + balls.slice(at + cut);
  };
  const [from, to] = [0, 0].map(() => random.integer(0, board.length)).sort((a, b) => a - b);
  const [left, middle, right] = [board.slice(0, from), board.slice(from, to), board.slice(to)];
  const changes: (() => Partial<Game>)[] = [
    () => ({ board: spliced(board, random.integer(0, 2), some(0, 2)) }),
    () => ({ board: spliced(board, random.integer(1, 4), '') }),
    () => ({ board: middle + right + left }),
    () => ({ board: left + reversed(middle) + right }),
    () => ({ board: left + middle.replaceAll(color(), ball) + right }),
    () => ({ hand: spliced(hand, random.integer(0, 1), some(0, 1)) }),
    () => ({ hand: spliced(hand, 1, ball) }),
    // These tend to keep a game solvable: a cascade clears the new balls, or the hand does.
    () => ({ board: left + some(1, 2) + middle + some(1, 2) + right }),
    () => ({ board: some(1, 2) + board + some(1, 2) }),
    () => ({ board: spliced(board, 0, ball + ball), hand: hand.slice(-4) + ball }),
    () => ({ board: spliced(board, 0, ball), hand: hand + ball + ball }),
    () => ({ board: left + (middle + right).slice(1), hand: hand + board.charAt(from) }),
  ];
  return { board, hand, ...random.pick(changes)() };
}

/** A game one to three small changes away, in disguise. Undefined if LeetCode would not send it. */
export function mutated(random: Random, game: Game): Game | undefined {
  let changed = game;
  for (let left = random.integer(1, 3); left > 0; left--) changed = changedOnce(random, changed);
  return fitsJudge(changed) ? disguised(random, changed) : undefined;
}
