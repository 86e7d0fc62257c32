import type { Fields } from '@puzzles/engine';
import { checkObject, quote } from '@puzzles/engine/solver';
import { toCell, type Cell } from '../cell';
import type { CubeRollPosition } from '../rules';
import { CASE_SHAPE, checkCell, checkHoleCount, fault, MAX_DIGITS, MAX_ROLL_DIGITS } from './check';
import { judgeObjection } from './strict';

/** Every number of this many digits is a safe integer. */
const SAFE_DIGITS = 15;

/** The value of a few plain digits, or -1 for any other text. Batches spend their time here. */
function plainValue(text: string): number {
  if (text.length === 0 || text.length > SAFE_DIGITS) return -1;
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

function parseCell(value: unknown, maxDigits: number, field: string, index?: number): Cell {
  if (typeof value === 'object') {
    throw fault(field, index, `must be a whole number, not ${quote(value)}`);
  }
  if (typeof value !== 'string') return checkCell(value, maxDigits, field, index);
  const plain = plainValue(value);
  if (plain >= 0) return plain;

  // Typeset pages write a minus sign as U+2212.
  const text = value.trim().replace(/^\u2212/, '-');
  if (text === '') throw fault(field, index, 'is empty; it must be a whole number');
  if (/^[+-]?\d+(?:[.,]\d+)?e\+?\d+$/i.test(text)) {
    throw fault(
      field,
      index,
      `is ${quote(text)}, which a spreadsheet may have rounded; write out every digit`,
    );
  }
  if (!/^[+-]?\d+$/.test(text)) {
    throw fault(field, index, `must be a whole number, not ${quote(value)}`);
  }
  const digits = text.replace(/^[+-]?0*/, '').length;
  if (digits > maxDigits) {
    throw fault(field, index, `has ${digits} digits; the limit is ${maxDigits}`);
  }
  return digits <= SAFE_DIGITS ? Number(text) + 0 : toCell(BigInt(text));
}

/** Holes as a list, or typed as one text: `38, 45`, `38 45`, `{38, 45}` or `[38; 45]`. */
function listOf(holes: Fields[string]): readonly unknown[] {
  if (Array.isArray(holes)) return holes;
  if (typeof holes !== 'string') return holes === undefined ? [] : [holes];
  const text = holes.trim();
  const isBracketed = ['{}', '[]', '()'].includes(text.charAt(0) + text.slice(-1));
  return (isBracketed ? text.slice(1, -1) : text).match(/[^\s,;]+/g) ?? [];
}

export function parsePosition(fields: Fields, options?: { strict?: boolean }): CubeRollPosition {
  checkObject('a case', fields, CASE_SHAPE);
  const start = parseCell(fields.start, MAX_DIGITS, 'start');
  const goal = parseCell(fields.goal, MAX_DIGITS, 'goal');
  const list = listOf(fields.holes);
  checkHoleCount(list.length);
  const holes = list.map((hole, index) => parseCell(hole, MAX_DIGITS, 'holes', index));
  const position = { start, goal, holes };
  const objection = options?.strict ? judgeObjection(position) : undefined;
  if (objection) throw objection;
  return position;
}

/** Reads `+36`, `36` or `-25`. Whether that is a square is for the rules to say. */
export const parseRoll = (value: unknown): bigint =>
  BigInt(parseCell(value, MAX_ROLL_DIGITS, 'roll'));
