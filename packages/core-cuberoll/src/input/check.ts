import { InputError } from '@puzzles/engine';
import { toCell, type Cell } from '../cell';
import type { CubeRollPosition } from '../rules';

export const MAX_DIGITS = 100;
export const MAX_HOLES = 100_000;
/** An overshoot on an open side can have twice the digits of the distance. */
export const MAX_ROLL_DIGITS = 1000;

/** An error about `field`, or about item `index` of it where it is the list of holes. */
export function fault(field: string, index: number | undefined, complaint: string): InputError {
  return new InputError(`${index === undefined ? field : `hole ${index + 1}`} ${complaint}`, field);
}

/** A value as a message shows it: on one line, and short. */
export function shown(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  }
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Accepts a safe integer, or a bigint of at most `maxDigits` digits. */
export function checkCell(value: unknown, maxDigits: number, field: string, index?: number): Cell {
  if (typeof value === 'number') {
    // Adding 0 turns -0 into 0.
    if (Number.isSafeInteger(value)) return value + 0;
    throw fault(
      field,
      index,
      Number.isInteger(value)
        ? `is ${value}, too large for a number to hold exactly; give it as a bigint`
        : `must be a whole number, not ${value}`,
    );
  }
  if (value === undefined) throw fault(field, index, 'is missing');
  if (typeof value !== 'bigint') {
    throw fault(field, index, `must be a number or a bigint, not ${shown(value)}`);
  }
  const cell = toCell(value);
  if (typeof cell === 'bigint' && (cell < 0n ? -cell : cell) >= 10n ** BigInt(maxDigits)) {
    throw fault(field, index, `has more digits than the limit of ${maxDigits}`);
  }
  return cell;
}

export const checkRoll = (value: unknown): bigint =>
  BigInt(checkCell(value, MAX_ROLL_DIGITS, 'roll'));

export function checkHoleCount(count: number): void {
  if (count > MAX_HOLES) {
    throw new InputError(`there are ${count} holes; the limit is ${MAX_HOLES}`, 'holes');
  }
}

/** A caller's case, which may come from untyped code, as a well-formed position of its own. */
export function checkPosition(input: unknown, startDigits = MAX_DIGITS): CubeRollPosition {
  if (typeof input !== 'object' || input === null) {
    throw new InputError(`a case must be an object { start, goal, holes }, not ${shown(input)}`);
  }
  const given: { start?: unknown; goal?: unknown; holes?: unknown } = input;
  const start = checkCell(given.start, startDigits, 'start');
  const goal = checkCell(given.goal, MAX_DIGITS, 'goal');
  if (!Array.isArray(given.holes)) {
    throw new InputError(`holes must be an array, [] for none, not ${shown(given.holes)}`, 'holes');
  }
  checkHoleCount(given.holes.length);
  const holes: Cell[] = [];
  for (const hole of given.holes) holes.push(checkCell(hole, MAX_DIGITS, 'holes', holes.length));
  return { start, goal, holes };
}
