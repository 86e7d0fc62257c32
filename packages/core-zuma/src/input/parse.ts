/** Cases and moves, to and from the text of files and command lines. */
import type { Fields } from '@puzzles/engine';
import { InputError, quote } from '@puzzles/engine/solver';
import type { ZumaMove } from '../rules';
import { DEFAULT_RUN_LENGTH, readPosition, type ZumaPosition } from './position';
import { checkStrict } from './strict';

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
    `${quote(value)} is not a move; write the colour and the gap, as in R@2`,
    'moves',
  );
}
