/** Boards with no run that is long enough to vanish. */
import type { Random } from '@puzzles/engine';

export interface Shape {
  size: number;
  colors: string;
  runLength: number;
}

/** Runs of random colours and lengths. `fullness` is the percentage that are one ball short. */
export function randomBoard(
  random: Random,
  { size, colors, runLength }: Shape,
  fullness: number,
): string {
  let board = '';
  while (board.length < size) {
    const color = random.pick(colors.replace(board.slice(-1), ''));
    const isFull = random.integer(1, 100) <= fullness;
    board += color.repeat(isFull ? runLength - 1 : random.integer(1, Math.max(1, runLength - 2)));
  }
  return board.slice(0, size);
}

/** Undoes one move: puts a group back at a random gap, within groups that its cascade took. */
function unplay(
  random: Random,
  board: string,
  { size, colors, runLength }: Shape,
  ballsPerMove: number,
): { board: string; ball: string } | undefined {
  const ball = random.pick(colors);
  const length = random.integer(1, Math.ceil(2 * ballsPerMove));
  let chain = ball.repeat(runLength - 1);
  while (chain.length + runLength <= Math.min(length, size - board.length)) {
    const color = random.pick(colors.replace(chain[0], ''));
    const left = random.integer(1, runLength - 1);
    const right = random.integer(runLength - left, runLength - 1);
    chain = color.repeat(left) + chain + color.repeat(right);
  }
  const index = random.integer(0, board.length);
  const merges = board[index - 1] === chain[0] || board[index] === chain[0];
  if (merges || board.length + chain.length > size) return undefined;
  return { board: board.slice(0, index) + chain + board.slice(index), ball };
}

/** Undoes a move that made nothing vanish: takes a ball back into the hand. */
function takeBack(
  random: Random,
  board: string,
  { runLength }: Shape,
): { board: string; ball: string } | undefined {
  if (board === '') return undefined;
  const index = random.integer(0, board.length - 1);
  const rest = board.slice(0, index) + board.slice(index + 1);
  return new RegExp(`(.)\\1{${runLength - 1}}`).test(rest)
    ? undefined
    : { board: rest, ball: board[index] };
}

/**
 * A game played backwards from the empty board, so that `hand` clears it. It may end up short.
 * `ballsPerMove` is about how many balls a cascade takes.
 */
export function backwardsGame(
  random: Random,
  shape: Shape,
  ballsPerMove = shape.runLength + 1,
): { board: string; hand: string } {
  let board = '';
  let hand = '';
  for (let tries = 0; board.length < shape.size && tries < 20 * shape.size; tries++) {
    const undone =
      random.integer(0, 3) === 0
        ? takeBack(random, board, shape)
        : unplay(random, board, shape, ballsPerMove);
    if (!undone) continue;
    board = undone.board;
    hand += undone.ball;
  }
  return { board, hand };
}
