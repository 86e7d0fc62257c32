import { primesBelow } from '../../../arithmetic/primes';
import { bestMultiplier } from './multiplier';
import { remaindersOf, squareRoot } from './small-modular';

/** The primes that can divide x² - `scaled`, in rising order from 2. */
export interface FactorBase {
  /** The number to factor, times a small multiplier that makes it 1 modulo 4. */
  scaled: bigint;
  primes: Int32Array;
  /** A square root of `scaled` modulo each prime; 0 for 2 and for a prime that divides it. */
  roots: Int32Array;
  /** Each prime's length in bits. */
  logs: Uint8Array;
}

/** About `size` primes for factoring an odd `n`. */
export function buildFactorBase(n: bigint, size: number): FactorBase {
  const scaled = n * BigInt(bestMultiplier(n));
  const remainder = remaindersOf(scaled);
  const primes = [2];
  const roots = [0];
  // Half of all primes qualify, and this limit leaves a margin over that.
  for (const p of primesBelow(Math.ceil(3.2 * size * Math.log(2 * size))).slice(1)) {
    const root = squareRoot(remainder(p), p);
    if (root === undefined) continue;
    roots.push(root);
    if (primes.push(p) === size) break;
  }
  return {
    scaled,
    primes: new Int32Array(primes),
    roots: new Int32Array(roots),
    logs: new Uint8Array(primes.map((p) => Math.round(Math.log2(p)))),
  };
}
