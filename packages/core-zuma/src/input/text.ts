/** Cases, moves and steps as text. */
import { InputError, type Fields } from '@puzzles/engine';
import { checkStrict, DEFAULT_RUN_LENGTH, readPosition, type ZumaPosition } from './position';
import { settle, type ZumaMove, type ZumaStep } from '../rules';
import { balls, shown } from '../wording';

export function parse(fields: Fields, { strict = false } = {}): ZumaPosition {
  // A spreadsheet or a JSON writer may have taken a row of digits for a number.
  const row = (value: Fields[string]): unknown =>
    Number.isSafeInteger(value) ? String(value) : typeof value === 'string' ? value.trim() : value;
  const length = row(fields.runLength);
  const position = readPosition({
    board: row(fields.board),
    hand: row(fields.hand),
    runLength:
      typeof length === 'string' && /^\d{1,9}$/.test(length) ? Number(length) : length || undefined,
  });
  if (strict) checkStrict(position);
  return position;
}

export const format = ({ board, hand, runLength }: ZumaPosition): Fields =>
  runLength === DEFAULT_RUN_LENGTH ? { board, hand } : { board, hand, runLength };

export const formatMove = ({ index, color }: ZumaMove): string => `${color}@${index}`;

/** Reads `R@2` or `{ "index": 2, "color": "R" }`. */
export function parseMove(value: unknown): ZumaMove {
  const { index, color } = Object(value) as Record<string, unknown>;
  const text = typeof value === 'string' ? value : `${String(color)}@${String(index)}`;
  const match = /^\s*([A-Za-z0-9])@(-?\d{1,9})\s*$/.exec(text);
  if (match) return { index: Number(match[2]), color: match[1].toUpperCase() };
  throw new InputError(
    `${shown(value)} is not a move; write the colour and the gap, as in R@2`,
    'moves',
  );
}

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
    `The board has runs of ${runLength} or more, so ${balls(board.length - settled.length)} vanish ` +
      `before move one and leave ${settled || 'it empty'}.`,
  ];
}
