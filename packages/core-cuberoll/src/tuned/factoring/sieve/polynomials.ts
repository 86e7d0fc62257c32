import { leadingCoefficients } from './coefficients';
import type { FactorBase } from './factor-base';
import type { Loops } from './plain-loops';
import { inverse, reduce } from './small-modular';
import type { Shape, Tables } from './tables';

/**
 * The polynomial ((2ax + b)² - scaled) / 4a, for x from -radius up to radius. Its values are whole,
 * since b is odd and b² ≡ scaled modulo a. A place in the sieve is x + radius.
 */
export interface Polynomial {
  a: bigint;
  b: bigint;
  /** Where in the factor base the primes of `a` are. */
  aFactors: readonly number[];
  /** Where the primes are that have no two places: 2, and those of `a` and of the multiplier. */
  irregular: readonly number[];
}

/**
 * The first polynomial with this `a`, whose places it writes to the tables. Its b is the sum of
 * `terms`, one for each prime of a, made odd.
 */
function firstPolynomial(
  base: FactorBase,
  aFactors: readonly number[],
  radius: number,
  { firstPlaces, secondPlaces, logs, toPositive, toNegative }: Tables,
): { polynomial: Polynomial; terms: bigint[] } {
  const { primes, roots } = base;
  const a = aFactors.reduce((product, index) => product * BigInt(primes[index]), 1n);
  // Term j is (a / q) · weight: a root of `scaled` modulo its own prime q, and 0 modulo the others.
  const weights = aFactors.map((index) => {
    const cofactor = Number((a / BigInt(primes[index])) % BigInt(primes[index]));
    return reduce(roots[index] * inverse(cofactor, primes[index]), primes[index]);
  });
  const terms = aFactors.map((index, j) => (a / BigInt(primes[index])) * BigInt(weights[j]));
  const sum = terms.reduce((total, term) => total + term);
  const isSumEven = sum % 2n === 0n;

  const irregular: number[] = [];
  const prefixes = new Int32Array(aFactors.length);
  for (let i = 0; i < primes.length; i++) {
    const p = primes[i];
    let product = 1;
    for (let j = 0; j < aFactors.length; j++) {
      prefixes[j] = product;
      product = reduce(product * primes[aFactors[j]], p);
    }
    if (roots[i] === 0 || product === 0) {
      irregular.push(i);
      continue;
    }
    // Peeling the primes off 1 / a in reverse gives each 1 / q, and so term / a, with no bigint.
    let inverseOfPrefix = inverse(product, p);
    const rootOverA = reduce(roots[i] * inverseOfPrefix, p);
    let bOverA = isSumEven ? 1 : 0;
    for (let j = aFactors.length - 1; j >= 0; j--) {
      const termOverA = reduce(reduce(inverseOfPrefix * prefixes[j], p) * weights[j], p);
      inverseOfPrefix = reduce(inverseOfPrefix * primes[aFactors[j]], p);
      toPositive[j][i] = termOverA;
      toNegative[j][i] = p - termOverA;
      bOverA += termOverA;
    }
    // The prime divides the value where x ≡ (±root - b) / 2a.
    const half = (p + 1) >> 1;
    firstPlaces[i] = reduce(radius + (rootOverA - bOverA) * half, p);
    secondPlaces[i] = reduce(radius - (rootOverA + bOverA) * half, p);
  }

  const b = isSumEven ? sum + a : sum;
  logs.set(base.logs);
  for (const index of irregular) logs[index] = 0;
  return { polynomial: { a, b, aFactors, irregular }, terms };
}

/**
 * The polynomials to sieve; each is valid until the next is asked for. One `a` serves for every
 * choice of signs in b, and Gray-code order changes one sign at a time, so the places follow by a
 * subtraction each. That is the self-initialisation.
 */
export function* polynomials(
  base: FactorBase,
  shape: Shape,
  loops: Loops,
): Generator<Polynomial, void> {
  const { tables } = loops;
  for (const aFactors of leadingCoefficients(base, shape)) {
    const { polynomial, terms } = firstPolynomial(base, aFactors, shape.radius, tables);
    yield polynomial;
    // The last term keeps its sign, since -b would only mirror b.
    for (let step = 1; step < 2 ** (terms.length - 1); step++) {
      const j = 31 - Math.clz32(step & -step);
      const turnsNegative = ((step >> (j + 1)) & 1) === 0;
      polynomial.b += (turnsNegative ? -2n : 2n) * terms[j];
      loops.movePlaces(turnsNegative ? tables.toNegative[j] : tables.toPositive[j]);
      yield polynomial;
    }
  }
}
