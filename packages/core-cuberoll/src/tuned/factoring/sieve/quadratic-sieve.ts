import { gcd } from '../../../arithmetic/modular';
import { bitLength } from '../../../arithmetic/roots';
import type { Spend } from '../../spend';
import { termCountOf } from './coefficients';
import { createElimination } from './elimination';
import { buildFactorBase, type FactorBase } from './factor-base';
import { withFastLoops } from './fast-loops';
import type { Loops } from './plain-loops';
import { polynomials } from './polynomials';
import { createSieve } from './relations';
import type { Shape } from './tables';
import { rootOf, type Relation } from './trial-division';

/** Past this the sieve would take hours, and its matrix would no longer be small. */
export const MAX_SIEVE_BITS = 240;

/**
 * A relation may keep one prime of up to this many times the largest in the factor base. With a
 * small base it is fewer, since the run ends before larger primes have found their match.
 */
const LARGE_PRIME_FACTOR = 100;

/** The product of small factors modulo `n`. It gathers them in a double while that is exact. */
function productModulo(factors: readonly number[], n: bigint): bigint {
  let product = 1n;
  let partial = 1;
  for (const factor of factors) {
    if (partial * factor > Number.MAX_SAFE_INTEGER) {
      product = (product * BigInt(partial)) % n;
      partial = 1;
    }
    partial *= factor;
  }
  return (product * BigInt(partial)) % n;
}

/** Multiplies groups of relations whose product is a square into x² ≡ y², and returns gcd(x - y, n). */
function factorFrom(groups: readonly Relation[][], { primes }: FactorBase, n: bigint): bigint {
  const counts = new Int32Array(primes.length + 1);
  const factorsOfY: number[] = [];
  let x = 1n;
  for (const group of groups) {
    factorsOfY.push(group[0].outside);
    for (const relation of group) {
      x = (x * rootOf(relation)) % n;
      for (const column of relation.columns) {
        if (++counts[column] % 2 === 0 && column > 0) factorsOfY.push(primes[column - 1]);
      }
    }
  }
  return gcd(x - productModulo(factorsOfY, n), n);
}

/** The sizes for sieving `n`: the fastest by measurement. A third more or less changes little. */
export function planSieve(n: bigint): { base: FactorBase; shape: Shape } {
  const bits = bitLength(n);
  const base = buildFactorBase(n, Math.round(2 ** (2.9 + bits / 21.5)));
  const { primes } = base;
  const radius = 2 ** Math.min(15, Math.floor(9 + bits / 32));
  const shape = {
    radius,
    termCount: termCountOf(base, radius),
    leastSieved: Math.min(256, 15 + primes.length / 12),
    maxOutside: Math.min(LARGE_PRIME_FACTOR, primes.length / 6) * primes[primes.length - 1],
  };
  return { base, shape };
}

/** Groups of one or two relations, in which what lies outside the factor base is a square. */
function* relationGroups(
  base: FactorBase,
  shape: Shape,
  loops: Loops,
  spend: Spend,
): Generator<Relation[], void> {
  const sieve = createSieve(base, shape, loops);
  const unmatched = new Map<number, Relation>();
  for (const polynomial of polynomials(base, shape, loops)) {
    spend(Math.ceil(shape.radius / 1024 + base.primes.length / 128));
    for (const relation of sieve(polynomial)) {
      const match = unmatched.get(relation.outside);
      if (relation.outside === 1) yield [relation];
      else if (match) yield [relation, match];
      else unmatched.set(relation.outside, relation);
    }
  }
}

/**
 * The self-initialising quadratic sieve, with one large prime. Its time depends only on the size of
 * `n`, which must be odd, composite, no perfect power, and of 60 bits or more. It gives up only if
 * it runs out of polynomials.
 */
export function quadraticSieve(n: bigint, spend: Spend): bigint | undefined {
  const { base, shape } = planSieve(n);
  const small = base.primes.find((p, index) => base.roots[index] === 0 && n % BigInt(p) === 0n);
  if (small !== undefined) return BigInt(small);

  const eliminate = createElimination<Relation[]>(base.primes.length + 1);
  return withFastLoops(base, shape, (loops) => {
    for (const group of relationGroups(base, shape, loops, spend)) {
      spend(base.primes.length >> 4);
      const square = eliminate(group, group[0].columns.concat(group.at(1)?.columns ?? []));
      if (!square) continue;
      const factor = factorFrom(square, base, n);
      if (factor !== 1n && factor !== n) return factor;
    }
    return undefined;
  });
}
