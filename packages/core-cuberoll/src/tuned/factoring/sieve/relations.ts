import type { FactorBase } from './factor-base';
import type { Polynomial } from './polynomials';

/**
 * The congruence root² ≡ outside · (the product of `columns`). Column 0 stands for -1 and column
 * i + 1 for prime i of the factor base; a column is repeated for a power.
 */
export interface Relation {
  root: bigint;
  columns: number[];
  /** What the factor base leaves undivided. */
  outside: number;
}

/** Smaller primes cost the most to sieve and say the least; the threshold allows for them. */
const LEAST_SIEVED = 32;
/** The bits by which a place may fall short for those primes, for powers, and for rounding. */
const ALLOWANCE = 7;
/** A place starts so far below this that reaching it marks a candidate. */
const MARK = 0x80;
const MARK_IN_ANY_BYTE = 0x80808080 | 0;

function addLogs(
  sieve: Uint8Array,
  { primes, logs }: FactorBase,
  { firstPlaces, secondPlaces }: Polynomial,
  from: number,
): void {
  const size = sieve.length;
  for (let i = from; i < primes.length; i++) {
    if (firstPlaces[i] < 0) continue;
    const p = primes[i];
    const log = logs[i];
    let low = Math.min(firstPlaces[i], secondPlaces[i]);
    let high = Math.max(firstPlaces[i], secondPlaces[i]);
    for (; high < size; low += p, high += p) {
      sieve[low] += log;
      sieve[high] += log;
    }
    if (low < size) sieve[low] += log;
  }
}

function nextMarkedWord(words: Int32Array, from: number): number {
  let word = from;
  while (word < words.length && (words[word] & MARK_IN_ANY_BYTE) === 0) word++;
  return word;
}

/** Factors the polynomial's value at a place, dividing only by the primes that land there. */
function relationAt(
  { scaled, primes, bigPrimes }: FactorBase,
  { a, b, aFactors, firstPlaces, secondPlaces }: Polynomial,
  place: number,
  radius: number,
): Relation {
  const root = a * BigInt(place - radius) + b;
  let value = (root * root - scaled) / a;
  const columns = aFactors.map((index) => index + 1);
  if (value < 0n) {
    value = -value;
    columns.push(0);
  }
  for (let i = 0; i < primes.length; i++) {
    const remainder = place % primes[i];
    if (remainder !== firstPlaces[i] && remainder !== secondPlaces[i] && firstPlaces[i] >= 0) {
      continue;
    }
    for (const p = bigPrimes[i]; value % p === 0n; value /= p) columns.push(i + 1);
  }
  return { root, columns, outside: Number(value) };
}

/** A function that sieves one polynomial for relations whose `outside` is at most `maxOutside`. */
export function createSieve(
  base: FactorBase,
  radius: number,
  maxOutside: number,
): (polynomial: Polynomial) => Relation[] {
  const sieve = new Uint8Array(2 * radius);
  const words = new Int32Array(sieve.buffer);
  const firstSieved = base.primes.findIndex((p) => p >= LEAST_SIEVED);
  const largestValue = radius * Math.sqrt(Number(base.scaled) / 2);
  const threshold = Math.round(Math.log2(largestValue / maxOutside)) - ALLOWANCE;

  return (polynomial) => {
    addLogs(sieve.fill(MARK - threshold), base, polynomial, firstSieved);
    const relations: Relation[] = [];
    for (
      let word = nextMarkedWord(words, 0);
      word < words.length;
      word = nextMarkedWord(words, word + 1)
    ) {
      for (let place = 4 * word; place < 4 * word + 4; place++) {
        if (sieve[place] < MARK) continue;
        const relation = relationAt(base, polynomial, place, radius);
        if (relation.outside <= maxOutside) relations.push(relation);
      }
    }
    return relations;
  };
}
