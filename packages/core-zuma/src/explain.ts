import { createBudget, InputError } from '@puzzles/engine';
import { neededFor } from './tuned/counts';
import { Splits } from './tuned/splits/splits';
import { colorsOf, readPosition, type ZumaInput, type ZumaPosition } from './input/position';
import { countOf, initialState, supplyOf, type ZumaMove } from './rules';
import { replayZuma } from './solve';
import { balls } from './wording';

/** Balls of the board that vanish together. */
export interface ZumaGroup {
  /** Their colour. */
  color: string;
  /** Their places on the board, once any runs that it came with have vanished. */
  indices: number[];
  /** How many balls from the hand vanish with them. */
  needs: number;
}

/** A solution seen as a split of the board. */
export interface ZumaExplanation {
  /** The cost of the cheapest split. No solution is shorter, so one of this length is optimal. */
  bound: number;
  /** In the order in which they vanish. */
  groups: ZumaGroup[];
}

function cheapestSplit({ board, runLength }: ZumaPosition): number {
  const colors = colorsOf(board);
  const prices = Array.from(colors, () => 1);
  const balls = Uint8Array.from(board, (ball) => colors.indexOf(ball));
  return new Splits(runLength, prices, createBudget()).measure(balls).cost;
}

/** The groups that `moves` make vanish, and the bound. Throws an `InputError` at an illegal move. */
export function explainZuma(input: ZumaInput, moves: Iterable<ZumaMove>): ZumaExplanation {
  const start = initialState(readPosition(input));
  const played = replayZuma(start, moves);
  if (played.status === 'illegal')
    throw new InputError(`move ${played.index + 1}: ${played.reason}`, 'moves');
  const origins: (number | undefined)[] = Array.from(start.board, (_, index) => index);
  const groups = played.steps.flatMap(({ move, waves }) => {
    origins.splice(move.index, 0, undefined);
    return waves.map(({ index, length, color }) => {
      const indices = origins.splice(index, length).filter((origin) => origin !== undefined);
      return { color, indices, needs: length - indices.length };
    });
  });
  return { bound: cheapestSplit(start), groups };
}

function whyUnsolvable(start: ZumaPosition): string[] {
  for (const color of colorsOf(start.board)) {
    const count = countOf(start.board, color);
    const need = neededFor(count, start.runLength);
    const supply = supplyOf(start, color);
    if (need > supply) {
      return [
        `To vanish, the ${count} ${color} on the board must get ${need} more from the hand, which has ${supply || 'none'}.`,
      ];
    }
  }
  return [
    'However the balls are grouped, and in whatever order the groups vanish, the hand falls short.',
  ];
}

/** Why a proved answer cannot be beaten, in sentences. */
export function whyOptimal(position: ZumaPosition, answer: number): string[] {
  const start = initialState(position);
  if (answer < 0) return whyUnsolvable(start);
  if (answer === 0) return ['The board is empty before the first move.'];
  const bound = cheapestSplit(start);
  return [
    `Balls vanish in one-colour groups that never cross, and the hand must fill each up to ${start.runLength}.`,
    bound === answer
      ? `The cheapest way to split this board into such groups takes ${balls(bound)}, so no solution is shorter.`
      : `The cheapest split takes ${balls(bound)}, but search ruled out every solution of fewer than ${answer} moves.`,
  ];
}
