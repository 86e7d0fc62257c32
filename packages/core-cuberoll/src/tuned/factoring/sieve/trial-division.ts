/** Factors a polynomial's value over the factor base, in doubles alone. */
import type { FactorBase } from './factor-base';
import type { Polynomial } from './polynomials';
import { reduce } from './small-modular';

/**
 * The congruence (2ax + b)² ≡ outside · (the product of `columns`). Column 0 stands for -1 and column
 * i + 1 for prime i of the factor base; a column is repeated for a power.
 */
export interface Relation {
  a: bigint;
  b: bigint;
  x: number;
  columns: number[];
  /** What the factor base leaves undivided. */
  outside: number;
}

export const rootOf = ({ a, b, x }: Relation): bigint => a * BigInt(2 * x) + b;

/** A place that the sieve has marked. */
export interface Candidate {
  x: number;
  /** The polynomial's value there, rounded. */
  value: number;
  /** The indexes of the regular primes that divide the value. */
  divisors: readonly number[];
}

/**
 * The relation at a candidate, unless more than `maxOutside` is left undivided.
 *
 * @param leastProduct The divisors must make up this much. Dividing by them then leaves an error
 * below a half, and so rounding gives the exact quotient.
 */
export function relationAt(
  { primes }: FactorBase,
  { a, b, aFactors, irregular }: Polynomial,
  { x, value, divisors }: Candidate,
  { leastProduct, maxOutside }: { leastProduct: number; maxOutside: number },
): Relation | undefined {
  let product = 1;
  for (const index of divisors) product *= primes[index];
  if (product < leastProduct) return undefined;

  // Column 1 is the prime 2, which 4a holds twice.
  const columns = value < 0 ? [0, 1, 1] : [1, 1];
  let outside = Math.round(Math.abs(value) / product);
  for (const indexes of [irregular, divisors]) {
    for (const index of indexes) {
      const p = primes[index];
      for (; outside >= p && reduce(outside, p) === 0; outside /= p) columns.push(index + 1);
    }
  }
  if (outside > maxOutside) return undefined;
  for (const index of aFactors) columns.push(index + 1);
  for (const index of divisors) columns.push(index + 1);
  return { a, b, x, columns, outside };
}
