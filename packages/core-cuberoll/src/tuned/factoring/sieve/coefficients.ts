import { createRandom } from '@puzzles/engine/solver';
import type { FactorBase } from './factor-base';
import type { Shape } from './tables';

/** Primes of about this size give many values of b for each a, at little loss to the sieve. */
const IDEAL_FACTOR = 700;
/** Draws in a row that may repeat an earlier a before the supply counts as used up. */
const MAX_REPEATS = 1000;

/** The coefficient a that keeps a polynomial's values least. */
const idealCoefficient = ({ scaled }: FactorBase, radius: number): number =>
  Math.sqrt(Number(scaled) / 2) / radius;

/** How many primes should make up the coefficient a. */
export function termCountOf(base: FactorBase, radius: number): number {
  const factor = Math.min(IDEAL_FACTOR, base.primes[base.primes.length >> 1]);
  return Math.max(2, Math.ceil(Math.log(idealCoefficient(base, radius)) / Math.log(factor)));
}

/** Distinct values near the ideal for the coefficient a, each as the indexes of its primes. */
export function* leadingCoefficients(
  base: FactorBase,
  { radius, termCount: count }: Shape,
): Generator<number[], void> {
  const { primes, roots } = base;
  const target = idealCoefficient(base, radius);
  const usable = [...primes.keys()].filter((index) => roots[index] !== 0);
  const misfit = (index: number, wanted: number): number =>
    Math.max(primes[index] / wanted, wanted / primes[index]);
  const typical = target ** (1 / count);
  const nearestFirst = [...usable].sort((i, j) => misfit(i, typical) - misfit(j, typical));

  const random = createRandom(0);
  const used = new Set<string>();
  for (let repeats = 0, pool = 4 * count; repeats < MAX_REPEATS;) {
    const chosen = new Set<number>();
    while (chosen.size < count - 1) {
      chosen.add(nearestFirst[random.integer(0, Math.min(pool, usable.length) - 1)]);
    }
    const wanted = [...chosen].reduce((rest, index) => rest / primes[index], target);
    let last = -1;
    for (const index of usable) {
      const isCloser = last < 0 || misfit(index, wanted) < misfit(last, wanted);
      if (isCloser && !chosen.has(index)) last = index;
      // The primes rise, so no later one is closer.
      if (last >= 0 && primes[index] > wanted && !chosen.has(index)) break;
    }
    const factors = [...chosen, last].sort((i, j) => i - j);
    if (used.has(factors.join())) {
      repeats++;
      pool++;
    } else {
      used.add(factors.join());
      repeats = 0;
      yield factors;
    }
  }
}
