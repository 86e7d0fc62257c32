/** Factors a polynomial's value over the factor base, with as little bigint arithmetic as possible. */
import type { FactorBase } from './factor-base';
import type { Polynomial } from './polynomials';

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

/** Divides the polynomial's value at `x` by the primes at these indexes, as often as each goes. */
export function relationAt(
  { scaled, bigPrimes }: FactorBase,
  { a, b, aFactors }: Polynomial,
  x: number,
  indexes: readonly number[],
): Relation {
  const root = a * BigInt(2 * x) + b;
  let value = (root * root - scaled) / (4n * a);
  // The columns of 4a come first. Column 1 is the prime 2.
  const columns = [1, 1];
  for (const index of aFactors) columns.push(index + 1);
  if (value < 0n) {
    value = -value;
    columns.push(0);
  }
  for (const index of indexes) {
    for (const p = bigPrimes[index]; value % p === 0n; value /= p) columns.push(index + 1);
  }
  return { root, columns, outside: Number(value) };
}
