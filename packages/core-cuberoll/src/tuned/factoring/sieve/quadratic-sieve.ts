import { gcd, powMod } from '../../../arithmetic/modular';
import { bitLength } from '../../../arithmetic/roots';
import type { Spend } from '../../spend';
import { createElimination } from './elimination';
import { buildFactorBase, type FactorBase } from './factor-base';
import { polynomials } from './polynomials';
import { createSieve } from './relations';
import type { Relation } from './trial-division';

/** Past this the sieve would take hours, and its matrix would no longer be small. */
export const MAX_SIEVE_BITS = 240;

/** A relation may keep one prime of up to this many times the largest in the factor base. */
const LARGE_PRIME_FACTOR = 100;

/** Multiplies groups of relations whose product is a square into x² ≡ y², and returns gcd(x - y, n). */
function factorFrom(groups: readonly Relation[][], base: FactorBase, n: bigint): bigint {
  const exponents = new Int32Array(base.primes.length + 1);
  let x = 1n;
  let y = 1n;
  for (const group of groups) {
    y = (y * BigInt(group[0].outside)) % n;
    for (const { root, columns } of group) {
      x = (x * root) % n;
      for (const column of columns) exponents[column]++;
    }
  }
  base.bigPrimes.forEach((p, index) => {
    y = (y * powMod(p, BigInt(exponents[index + 1] / 2), n)) % n;
  });
  return gcd(x - y, n);
}

/**
 * The self-initialising quadratic sieve, with one large prime. Its time depends only on the size of
 * `n`, which must be odd, composite, no perfect power, and of 60 bits or more. It gives up only if
 * it runs out of polynomials.
 */
export function quadraticSieve(n: bigint, spend: Spend): bigint | undefined {
  const bits = bitLength(n);
  const base = buildFactorBase(n, Math.round(2 ** (3.4 + bits / 23)));
  const { primes, bigPrimes } = base;
  const small = bigPrimes.find((p) => n % p === 0n);
  if (small !== undefined) return small;

  // The sizes here and above are the fastest by measurement. A third more or less changes little.
  const radius = 2 ** Math.min(15, Math.floor(9 + bits / 32));
  const sieve = createSieve(base, {
    radius,
    leastSieved: Math.min(256, primes.length / 10),
    maxOutside: LARGE_PRIME_FACTOR * primes[primes.length - 1],
  });
  const eliminate = createElimination<Relation[]>(primes.length + 1);
  const unmatched = new Map<number, Relation>();

  for (const polynomial of polynomials(base, radius)) {
    spend(Math.ceil(radius / 1024 + primes.length / 128));
    for (const relation of sieve(polynomial)) {
      const match = unmatched.get(relation.outside);
      if (relation.outside > 1 && !match) {
        unmatched.set(relation.outside, relation);
        continue;
      }
      // Two relations with the same prime outside the base make its square.
      const group = match ? [relation, match] : [relation];
      spend(primes.length >> 4);
      const square = eliminate(
        group,
        group.flatMap(({ columns }) => columns),
      );
      if (!square) continue;
      const factor = factorFrom(square, base, n);
      if (factor !== 1n && factor !== n) return factor;
    }
  }
  return undefined;
}
