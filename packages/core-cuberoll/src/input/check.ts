import { checkObject, InputError, quote } from '@puzzles/engine/solver';
import { toCell, type Cell } from '../cell';
import type { CubeRollPosition } from '../rules';

export const MAX_DIGITS = 100;
export const MAX_HOLES = 100_000;
/** An overshoot on an open side can have twice the digits of the distance. */
export const MAX_ROLL_DIGITS = 1000;
/** No list of rolls that fits in memory takes the cube to a longer cell than this. */
const MAX_REACHED_DIGITS = MAX_ROLL_DIGITS + 10;

export const CASE_SHAPE = '{ start, goal, holes }';

/** An error about `field`, or about item `index` of it where it is the list of holes. */
export function fault(field: string, index: number | undefined, complaint: string): InputError {
  return new InputError(`${index === undefined ? field : `hole ${index + 1}`} ${complaint}`, field);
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
    throw fault(field, index, `must be a number or a bigint, not ${quote(value)}`);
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
  const given = checkObject('a case', input, CASE_SHAPE);
  const start = checkCell(given.start, startDigits, 'start');
  const goal = checkCell(given.goal, MAX_DIGITS, 'goal');
  if (!Array.isArray(given.holes)) {
    throw new InputError(`holes must be an array, [] for none, not ${quote(given.holes)}`, 'holes');
  }
  checkHoleCount(given.holes.length);
  const holes: Cell[] = [];
  for (const hole of given.holes) holes.push(checkCell(hole, MAX_DIGITS, 'holes', holes.length));
  return { start, goal, holes };
}

/** Like {@link checkPosition}, for a game in progress: rolls may have taken the cube further out. */
export const checkReachedPosition = (input: unknown): CubeRollPosition =>
  checkPosition(input, MAX_REACHED_DIGITS);
