import { isqrt } from './arithmetic/roots';

/** An integer of any size. The package returns a `number` wherever that is exact. */
export type Cell = number | bigint;

// Each function here returns a number where that is safe, so equal results are `===`.

export function toCell(value: bigint): Cell {
  const rounded = Number(value);
  return Number.isSafeInteger(rounded) ? rounded : value;
}

export function plus(a: Cell, b: Cell): Cell {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return toCell(BigInt(a) + BigInt(b));
}

export function minus(a: Cell, b: Cell): Cell {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a - b)) return a - b;
  return toCell(BigInt(a) - BigInt(b));
}

export const distanceBetween = (a: Cell, b: Cell): Cell => (a < b ? minus(b, a) : minus(a, b));

export function squareOf(root: Cell): Cell {
  if (typeof root === 'number' && Number.isSafeInteger(root * root)) return root * root;
  return toCell(BigInt(root) ** 2n);
}

/** The root of the largest square that does not exceed `n`. */
export function floorRoot(n: Cell): Cell {
  // Above 2^52, the rounded root of k^2 - 1 can be k.
  if (typeof n === 'number' && n < 2 ** 52) return Math.floor(Math.sqrt(n));
  return toCell(isqrt(BigInt(n)));
}

export const isSquare = (n: Cell): boolean => minus(n, squareOf(floorRoot(n))) === 0;
