import { leadingCoefficients } from './coefficients';
import type { FactorBase } from './factor-base';
import { inverse, reduce } from './small-modular';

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
  /** For each other prime, the two least places at which it divides the value. */
  firstPlaces: Int32Array;
  secondPlaces: Int32Array;
  /** Each prime's length in bits, or 0 for an irregular one. */
  logs: Uint8Array;
}

/** One summand of b, and how far each prime's places move down when it becomes positive or negative. */
interface Term {
  value: bigint;
  toPositive: Int32Array;
  toNegative: Int32Array;
}

/** The first polynomial with this `a`. Its b is the sum of `terms`, one for each prime of a, made odd. */
function firstPolynomial(
  { primes, bigPrimes, roots, logs }: FactorBase,
  aFactors: readonly number[],
  radius: number,
): { polynomial: Polynomial; terms: Term[] } {
  const perPrime = (): Int32Array => new Int32Array(primes.length);
  const a = aFactors.reduce((product, index) => product * bigPrimes[index], 1n);
  // Term j is (a / q) · weight: a root of `scaled` modulo its own prime q, and 0 modulo the others.
  const weights = aFactors.map((index) => {
    const cofactor = Number((a / bigPrimes[index]) % bigPrimes[index]);
    return reduce(roots[index] * inverse(cofactor, primes[index]), primes[index]);
  });
  const terms = aFactors.map((index, j) => ({
    value: (a / bigPrimes[index]) * BigInt(weights[j]),
    toPositive: perPrime(),
    toNegative: perPrime(),
  }));
  const sum = terms.reduce((total, { value }) => total + value, 0n);
  const isSumEven = sum % 2n === 0n;

  const irregular: number[] = [];
  const firstPlaces = perPrime();
  const secondPlaces = perPrime();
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
      terms[j].toPositive[i] = termOverA;
      terms[j].toNegative[i] = p - termOverA;
      bOverA += termOverA;
    }
    // The prime divides the value where x ≡ (±root - b) / 2a.
    const half = (p + 1) >> 1;
    firstPlaces[i] = reduce(radius + (rootOverA - bOverA) * half, p);
    secondPlaces[i] = reduce(radius - (rootOverA + bOverA) * half, p);
  }

  const b = isSumEven ? sum + a : sum;
  const polynomial = { a, b, aFactors, irregular, firstPlaces, secondPlaces, logs: logs.slice() };
  for (const index of irregular) polynomial.logs[index] = 0;
  return { polynomial, terms };
}

function movePlaces(
  { firstPlaces, secondPlaces }: Polynomial,
  primes: Int32Array,
  down: Int32Array,
): void {
  for (let i = 0; i < primes.length; i++) {
    const p = primes[i];
    const shift = down[i];
    const first = (firstPlaces[i] - shift) | 0;
    const second = (secondPlaces[i] - shift) | 0;
    // Adds p to a negative place, with no branch to mispredict.
    firstPlaces[i] = first + (p & (first >> 31));
    secondPlaces[i] = second + (p & (second >> 31));
  }
}

/**
 * The polynomials to sieve; each is valid until the next is asked for. One `a` serves for every
 * choice of signs in b, and Gray-code order changes one sign at a time, so the places follow by a
 * subtraction each. That is the self-initialisation.
 */
export function* polynomials(base: FactorBase, radius: number): Generator<Polynomial, void> {
  for (const aFactors of leadingCoefficients(base, radius)) {
    const { polynomial, terms } = firstPolynomial(base, aFactors, radius);
    yield polynomial;
    // The last term keeps its sign, since -b would only mirror b.
    for (let step = 1; step < 2 ** (terms.length - 1); step++) {
      const j = 31 - Math.clz32(step & -step);
      const { value, toPositive, toNegative } = terms[j];
      const turnsNegative = ((step >> (j + 1)) & 1) === 0;
      polynomial.b += (turnsNegative ? -2n : 2n) * value;
      movePlaces(polynomial, base.primes, turnsNegative ? toNegative : toPositive);
      yield polynomial;
    }
  }
}
