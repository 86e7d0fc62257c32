/** Positions and steps as text for people. */
import { plural } from '@puzzles/engine/solver';
import type { ZumaPosition } from './input/position';
import { settle, type ZumaStep } from './rules';

const rowText = (board: string): string => board || '(empty)';

export const describe = ({ board, hand }: ZumaPosition): string =>
  `board ${rowText(board)}, hand ${rowText(hand)}`;

/** `WWRRBBWW -> WW[RRR]BBWW -> WWBBWW`: each wave in brackets. */
export function describeStep({ before, after, waves }: ZumaStep): string {
  const stages = waves.map(
    ({ board, index, length }) =>
      `${board.slice(0, index)}[${board.slice(index, index + length)}]${board.slice(index + length)}`,
  );
  return [before.board, ...stages, rowText(after.board)].join(' -> ');
}

export function notes({ board, runLength }: ZumaPosition): string[] {
  const settled = settle(board, runLength).board;
  if (settled === board) return [];
  return [
    `The board has runs of ${runLength} or more, so ${plural(board.length - settled.length, 'ball')} vanish ` +
      `before move one and leave ${settled || 'it empty'}.`,
  ];
}
