import { primesBelow } from '../../../arithmetic/primes';
import { isResidue, reduce, squareRoot } from './small-modular';

/** The primes that can divide x² - `scaled`, in rising order from 2. */
export interface FactorBase {
  /** The number to factor, times a small multiplier that makes it 1 modulo 4. */
  scaled: bigint;
  primes: Int32Array;
  bigPrimes: bigint[];
  /** A square root of `scaled` modulo each prime; 0 for 2 and for a prime that divides it. */
  roots: Int32Array;
  /** Each prime's length in bits. */
  logs: Uint8Array;
}

const MAX_MULTIPLIER = 100;

/** The multiplier under which small primes divide the most (Knuth and Schroeppel's measure). */
function bestMultiplier(n: bigint): number {
  const primes = primesBelow(200).slice(1);
  const residues = primes.map((p) => Number(n % BigInt(p)));
  const multipliers: number[] = [];
  for (let each = Number(n % 4n); each < MAX_MULTIPLIER; each += 4) {
    if (each % 9 !== 0 && each % 25 !== 0 && each % 49 !== 0) multipliers.push(each);
  }
  const scores = multipliers.map((multiplier) => {
    const twos = (multiplier * Number(n % 8n)) % 8 === 1 ? 2 : 0;
    return primes.reduce(
      (score, p, index) => {
        if (multiplier % p === 0) return score + Math.log(p) / p;
        const divides = isResidue(reduce(multiplier * residues[index], p), p);
        return divides ? score + (2 * Math.log(p)) / (p - 1) : score;
      },
      twos * Math.LN2 - Math.log(multiplier) / 2,
    );
  });
  return multipliers[scores.indexOf(Math.max(...scores))];
}

/** About `size` primes for factoring an odd `n`. */
export function buildFactorBase(n: bigint, size: number): FactorBase {
  const scaled = n * BigInt(bestMultiplier(n));
  const primes = [2];
  const roots = [0];
  // Half of all primes qualify, and this limit leaves a margin over that.
  for (const p of primesBelow(Math.ceil(4 * size * Math.log(2 * size))).slice(1)) {
    const residue = Number(scaled % BigInt(p));
    if (residue !== 0 && !isResidue(residue, p)) continue;
    roots.push(residue === 0 ? 0 : squareRoot(residue, p));
    if (primes.push(p) === size) break;
  }
  return {
    scaled,
    primes: Int32Array.from(primes),
    bigPrimes: primes.map(BigInt),
    roots: Int32Array.from(roots),
    logs: Uint8Array.from(primes, (p) => Math.round(Math.log2(p))),
  };
}
