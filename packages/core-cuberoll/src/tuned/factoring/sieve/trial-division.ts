/** Factors a polynomial's value over the factor base, with as little bigint arithmetic as possible. */
import type { FactorBase } from './factor-base';
import type { Polynomial } from './polynomials';
import { reduce } from './small-modular';

/**
 * The congruence root² ≡ outside · (the product of `columns`). Column 0 stands for -1 and column
 * i + 1 for prime i of the factor base; a column is repeated for a power.
 */
export interface Relation {
  root: bigint;
  columns: number[];
  /** What the factor base leaves undivided. */
  outside: number;
}

/** Any prime of a factor base times a number up to this is exact in a double. */
const MAX_PARTIAL_PRODUCT = 2 ** 32;
/** `reduce` is exact up to here. */
const MAX_REST = 2 ** 52;

function productOf(primes: Int32Array, indexes: readonly number[]): bigint {
  let product = 1n;
  let partial = 1;
  for (const index of indexes) {
    partial *= primes[index];
    if (partial <= MAX_PARTIAL_PRODUCT) continue;
    product *= BigInt(partial);
    partial = 1;
  }
  return product * BigInt(partial);
}

/**
 * The relation at `x`, given the indexes of the regular primes that divide the value there. It is
 * undefined if those leave too much to go on with in doubles, and so far too much to be of use.
 */
export function relationAt(
  { scaled, primes }: FactorBase,
  { a, b, aFactors, irregular }: Polynomial,
  x: number,
  divisors: readonly number[],
): Relation | undefined {
  const root = a * BigInt(2 * x) + b;
  const rest = Number((root * root - scaled) / (4n * a * productOf(primes, divisors)));
  if (Math.abs(rest) > MAX_REST) return undefined;

  // Column 1 is the prime 2, which 4a holds twice.
  const columns = rest < 0 ? [0, 1, 1] : [1, 1];
  for (const index of aFactors) columns.push(index + 1);
  for (const index of divisors) columns.push(index + 1);
  let outside = Math.abs(rest);
  for (const index of irregular.concat(divisors)) {
    const p = primes[index];
    for (; reduce(outside, p) === 0; outside /= p) columns.push(index + 1);
  }
  return { root, columns, outside };
}
