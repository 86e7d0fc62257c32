import { createRandom } from '@puzzles/engine/solver';
import type { FactorBase } from './factor-base';

/** Primes of about this size give many values of b for each a, at little loss to the sieve. */
const IDEAL_FACTOR = 1500;
/** Draws in a row that may repeat an earlier a before the supply counts as used up. */
const MAX_REPEATS = 1000;

/**
 * Values for a polynomial's coefficient a, each as the indexes of its primes in the factor base. They
 * are distinct, and near √(scaled / 2) / radius, which keeps the polynomial's values least.
 */
export function* leadingCoefficients(base: FactorBase, radius: number): Generator<number[], void> {
  const { primes, roots } = base;
  const target = Math.sqrt(Number(base.scaled) / 2) / radius;
  const ideal = Math.min(IDEAL_FACTOR, primes[primes.length >> 1]);
  const count = Math.max(2, Math.ceil(Math.log(target) / Math.log(ideal)));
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
    const last = usable
      .filter((index) => !chosen.has(index))
      .reduce((i, j) => (misfit(i, wanted) <= misfit(j, wanted) ? i : j));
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
