import { createRandom } from '@puzzles/engine/solver';
import type { FactorBase } from './factor-base';
import { inverse, reduce } from './small-modular';

/**
 * The polynomial ((ax + b)² - scaled) / a, for x from -radius up to radius. A place in the sieve is
 * x + radius.
 */
export interface Polynomial {
  a: bigint;
  b: bigint;
  /** Where in the factor base the primes of `a` are. */
  aFactors: readonly number[];
  /** For each prime, the two least places at which it divides; -1 where it is not sieved. */
  firstPlaces: Int32Array;
  secondPlaces: Int32Array;
}

/** Primes of about this size give many values of b for each a, at little loss to the sieve. */
const IDEAL_FACTOR = 2000;
/** Draws in a row that may repeat an earlier a before the supply counts as used up. */
const MAX_REPEATS = 1000;

/** Distinct sets of primes whose product is near √(2·scaled) / radius, which keeps values least. */
function* leadingCoefficients(base: FactorBase, radius: number): Generator<number[], void> {
  const { primes, roots } = base;
  const target = Math.sqrt(2 * Number(base.scaled)) / radius;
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

/**
 * The first polynomial with this `a`. Its b is a sum of `terms`, one for each prime of a, and
 * `shifts` says how far the places move when a term changes its sign.
 */
function firstPolynomial(
  { primes, bigPrimes, roots }: FactorBase,
  aFactors: readonly number[],
  radius: number,
): { polynomial: Polynomial; terms: bigint[]; shifts: Int32Array[] } {
  const a = aFactors.reduce((product, index) => product * bigPrimes[index], 1n);
  // Term j is (a / q) · weight: a root of `scaled` modulo its own prime q, and 0 modulo the others.
  const weights = aFactors.map((index) => {
    const cofactor = Number((a / bigPrimes[index]) % bigPrimes[index]);
    return reduce(roots[index] * inverse(cofactor, primes[index]), primes[index]);
  });
  const terms = aFactors.map((index, j) => (a / bigPrimes[index]) * BigInt(weights[j]));

  const firstPlaces = new Int32Array(primes.length).fill(-1);
  const secondPlaces = new Int32Array(primes.length).fill(-1);
  const shifts = terms.map(() => new Int32Array(primes.length));
  const prefixes = new Int32Array(aFactors.length);
  for (let i = 0; i < primes.length; i++) {
    const p = primes[i];
    let product = 1;
    for (let j = 0; j < aFactors.length; j++) {
      prefixes[j] = product;
      product = reduce(product * primes[aFactors[j]], p);
    }
    if (roots[i] === 0 || product === 0) continue;
    // Peeling the primes off 1 / a in reverse gives each 1 / q, and so term / a, with no bigint.
    let inverseOfPrefix = inverse(product, p);
    const rootOverA = reduce(roots[i] * inverseOfPrefix, p);
    let centre = radius;
    for (let j = aFactors.length - 1; j >= 0; j--) {
      const termOverA = reduce(reduce(inverseOfPrefix * prefixes[j], p) * weights[j], p);
      inverseOfPrefix = reduce(inverseOfPrefix * primes[aFactors[j]], p);
      shifts[j][i] = reduce(2 * termOverA, p);
      centre -= termOverA;
    }
    firstPlaces[i] = reduce(centre + rootOverA, p);
    secondPlaces[i] = reduce(centre - rootOverA, p);
  }
  const b = terms.reduce((sum, term) => sum + term);
  return { polynomial: { a, b, aFactors, firstPlaces, secondPlaces }, terms, shifts };
}

function movePlaces(
  places: Int32Array,
  primes: Int32Array,
  shift: Int32Array,
  isUp: boolean,
): void {
  for (let i = 0; i < primes.length; i++) {
    if (places[i] < 0) continue;
    const moved = isUp ? places[i] + shift[i] - primes[i] : places[i] - shift[i];
    places[i] = moved + (primes[i] & (moved >> 31));
  }
}

/**
 * The polynomials to sieve; each is valid until the next is asked for. One `a` serves for every
 * choice of signs in b, and Gray-code order changes one sign at a time, so the places follow by an
 * addition each. That is the self-initialisation.
 */
export function* polynomials(base: FactorBase, radius: number): Generator<Polynomial, void> {
  for (const aFactors of leadingCoefficients(base, radius)) {
    const { polynomial, terms, shifts } = firstPolynomial(base, aFactors, radius);
    yield polynomial;
    // The last term keeps its sign, since -b would only mirror b.
    for (let step = 1; step < 2 ** (terms.length - 1); step++) {
      const j = 31 - Math.clz32(step & -step);
      const turnsNegative = ((step >> (j + 1)) & 1) === 0;
      polynomial.b += (turnsNegative ? -2n : 2n) * terms[j];
      movePlaces(polynomial.firstPlaces, base.primes, shifts[j], turnsNegative);
      movePlaces(polynomial.secondPlaces, base.primes, shifts[j], turnsNegative);
      yield polynomial;
    }
  }
}
