import { divideOut, gcd } from '../../arithmetic/modular';
import { isPrime, primesBelow, SMALL_PRIME_BITS, smallPrimes } from '../../arithmetic/primes';
import { bitLength, integerRoot } from '../../arithmetic/roots';
import type { Spend } from '../spend';
import { findFactor } from './find-factor';

export interface Power {
  base: bigint;
  exponent: number;
}

/**
 * One power in a factorization that may be unfinished. The bases are coprime to each other, and one
 * that is not prime is no perfect power and has no small factor.
 */
export interface Part extends Power {
  isPrime: boolean;
}

/**
 * For distances from here on, the generator keeps only the cases that a short run of rho settles. So
 * a seed's cases depend on how long that run is.
 */
const THOROUGH_FROM = 10_000_000_000_000_000_000_000_000_000_000_000_000_000n;

export const productOf = (powers: readonly Power[]): bigint =>
  powers.reduce((product, { base, exponent }) => product * base ** BigInt(exponent), 1n);

/** The part that `base ** exponent` makes, where `base` has no small factor. */
function partOf(base: bigint, exponent: number): Part {
  const bits = bitLength(base);
  if (bits <= 2 * SMALL_PRIME_BITS || isPrime(base)) return { base, exponent, isPrime: true };
  for (const degree of primesBelow(Math.floor(bits / SMALL_PRIME_BITS) + 1)) {
    const root = integerRoot(base, degree);
    if (root ** BigInt(degree) === base) return partOf(root, exponent * degree);
  }
  return { base, exponent, isPrime: false };
}

/** As much of the factorization of a positive `n` as trial division finds. */
export function startFactorization(n: bigint): Part[] {
  const parts: Part[] = [];
  for (const base of smallPrimes()) {
    if (n % base !== 0n) continue;
    const { exponent, rest } = divideOut(n, base);
    parts.push({ base, exponent, isPrime: true });
    n = rest;
    if (n === 1n) break;
  }
  return n === 1n ? parts : [...parts, partOf(n, 1)];
}

/** The same product, over bases that are coprime and above 1. */
function coprime(powers: readonly Power[]): Power[] {
  const done: Power[] = [];
  const pending = [...powers];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { base, exponent } = next;
    if (base === 1n) continue;
    const clash = done.findIndex((other) => gcd(other.base, base) > 1n);
    if (clash < 0) {
      done.push(next);
      continue;
    }
    const [other] = done.splice(clash, 1);
    const shared = gcd(other.base, base);
    pending.push(
      { base: shared, exponent: exponent + other.exponent },
      { base: base / shared, exponent },
      { base: other.base / shared, exponent: other.exponent },
    );
  }
  return done;
}

/** The factorization with one of its composite parts broken up. This is the costly step. */
export function splitPart(parts: readonly Part[], composite: Part, spend: Spend): Part[] {
  const { base, exponent } = composite;
  const factor = findFactor(base, productOf(parts) >= THOROUGH_FROM, spend);
  const pieces = coprime([
    { base: factor, exponent },
    { base: base / factor, exponent },
  ]);
  return [
    ...parts.filter((part) => part !== composite),
    ...pieces.map((piece) => partOf(piece.base, piece.exponent)),
  ];
}
