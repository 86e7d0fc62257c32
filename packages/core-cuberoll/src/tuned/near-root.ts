import { smallPrimes } from '../arithmetic/primes';
import { exactRoot, isqrt } from '../arithmetic/roots';
import type { Spend } from './spend';

const BATCH = 4096;

/**
 * For each of `count` primes p, which steps modulo p leave a square modulo p: about half of them.
 * A prime that divides the distance could let every step through, so it is passed over.
 */
function filtersFor(distance: bigint, first: bigint, sign: 1 | -1, count: number): boolean[][] {
  const filters: boolean[][] = [];
  for (const prime of smallPrimes()) {
    if (filters.length >= count) break;
    const residue = Number(distance % prime);
    if (residue === 0 || prime === 2n) continue;
    const p = Number(prime);
    const isSquare = new Array<boolean>(p).fill(false);
    for (let root = 0; root < p; root++) isSquare[(root * root) % p] = true;
    const a = Number(first % prime);
    filters.push(
      isSquare.map(
        (_, step) => isSquare[(sign * (residue - (a - sign * step) ** 2) + 4 * p * p) % p],
      ),
    );
  }
  return filters;
}

function passes(filters: readonly boolean[][], step: number): boolean {
  for (const filter of filters) if (!filter[step % filter.length]) return false;
  return true;
}

/**
 * Fermat's method: tries the `count` values of a nearest to √distance for one that leaves a square,
 * below the root for a² + b² (`sign` 1) or above it for a² - b² (`sign` -1). Returns a, then b.
 * The distance must not be a square.
 */
export function scanNearRoot(
  distance: bigint,
  sign: 1 | -1,
  count: number,
  spend: Spend,
): [bigint, bigint] | undefined {
  const first = isqrt(distance) + (sign === 1 ? 0n : 1n);
  const steps = sign === 1 && first < count ? Number(first) : count;
  // So many filters leave about one step for the costly test in bigints.
  const filters = filtersFor(distance, first, sign, 31 - Math.clz32(steps));
  for (let step = 0; step < steps; step++) {
    if (step % BATCH === BATCH - 1) spend(BATCH / 64);
    if (!passes(filters, step)) continue;
    const a = first - BigInt(sign * step);
    const b = exactRoot(BigInt(sign) * (distance - a * a));
    if (b !== undefined) return [a, b];
  }
  return undefined;
}
