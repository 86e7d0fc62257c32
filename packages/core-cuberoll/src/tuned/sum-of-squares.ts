import { jacobi, powMod } from '../arithmetic/modular';
import { isqrt } from '../arithmetic/roots';
import type { Part } from './factoring/factorization';

/** Writes 2, or a prime that is 1 modulo 4, as a² + b², by Cornacchia's algorithm. */
function primeAsSum(prime: bigint): [bigint, bigint] {
  if (prime === 2n) return [1n, 1n];
  let nonSquare = 2n;
  while (jacobi(nonSquare, prime) !== -1) nonSquare++;
  // Euclid's algorithm on the prime and a root of -1 passes through a and b.
  let [larger, a] = [prime, powMod(nonSquare, prime / 4n, prime)];
  while (a * a > prime) [larger, a] = [a, larger % a];
  return [a, isqrt(prime - a * a)];
}

/**
 * A part that proves its number to be no sum of two squares. A base that is 3 modulo 4, prime or
 * not, holds an odd power of a prime that is 3 modulo 4.
 */
export const obstacleToSum = (parts: readonly Part[]): Part | undefined =>
  parts.find(({ base, exponent }) => exponent % 2 === 1 && base % 4n === 3n);

/** An even power only scales both roots, so its base need not be factored. */
export const mustSplitForSum = (part: Part): boolean => !part.isPrime && part.exponent % 2 === 1;

/** Roots a ≥ b with a² + b² the product of `parts`, which have no obstacle and need no splitting. */
export function sumOfSquares(parts: readonly Part[]): [bigint, bigint] {
  let [a, b] = [1n, 0n];
  for (const { base, exponent } of parts) {
    const scale = base ** BigInt(exponent >> 1);
    const [c, d] = exponent % 2 === 1 ? primeAsSum(base) : [1n, 0n];
    const cross = a * c - b * d;
    [a, b] = [scale * (cross < 0n ? -cross : cross), scale * (a * d + b * c)];
  }
  return a >= b ? [a, b] : [b, a];
}
