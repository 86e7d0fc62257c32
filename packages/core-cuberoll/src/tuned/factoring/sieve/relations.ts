/**
 * Finds a polynomial's relations in three steps, each dearer and rarer than the last: the sieve marks
 * candidates, an estimate with the small primes drops most of them, and the rest are factored.
 */
import type { FactorBase } from './factor-base';
import { addLogs, MARK, nextMarked } from './marks';
import type { Polynomial } from './polynomials';
import { primesAt, relationAt, type Relation } from './trial-division';

export interface SieveShape {
  /** Half the number of places: a multiple of 16. */
  radius: number;
  /** Smaller primes cost the most to sieve and say the least, so they are tried on candidates only. */
  leastSieved: number;
  /** The largest `outside` of a relation worth keeping. */
  maxOutside: number;
}

/** The bits by which an estimate may be too high, since it leaves out 2 and the powers of primes. */
const ESTIMATE_ALLOWANCE = 4;

/** A function that sieves one polynomial for relations. */
export function createSieve(
  base: FactorBase,
  { radius, leastSieved, maxOutside }: SieveShape,
): (polynomial: Polynomial) => Relation[] {
  const sums = new Uint8Array(2 * radius);
  const words = new Int32Array(sums.buffer);
  const firstSieved = base.primes.findIndex((p) => p >= leastSieved);
  const smallPrimes = [1, firstSieved] as const;
  const sievedPrimes = [firstSieved, base.primes.length] as const;
  const scaled = Number(base.scaled);
  const largestValue = radius * Math.sqrt(scaled / 8);
  // In a value that factors well, the small primes make up about the square of the least sieved one.
  const leastSievedPart = largestValue / maxOutside / leastSieved ** 2;
  const start = MARK - Math.round(Math.log2(leastSievedPart));
  const mostBitsLeft = Math.log2(maxOutside) + ESTIMATE_ALLOWANCE;

  return (polynomial) => {
    addLogs(sums.fill(start), base.primes, polynomial, firstSieved);
    const a = Number(polynomial.a);
    const b = Number(polynomial.b);
    const relations: Relation[] = [];
    for (
      let place = nextMarked(sums, words, 1);
      place > 0;
      place = nextMarked(sums, words, place + 1)
    ) {
      const x = place - radius;
      const root = 2 * a * x + b;
      const small = primesAt(base, polynomial, place, smallPrimes);
      let bitsLeft = Math.log2(Math.abs(root * root - scaled) / (4 * a)) - (sums[place] - start);
      for (const index of small) bitsLeft -= polynomial.logs[index];
      if (bitsLeft > mostBitsLeft) continue;

      const sieved = primesAt(base, polynomial, place, sievedPrimes);
      const relation = relationAt(base, polynomial, x, polynomial.irregular.concat(small, sieved));
      if (relation.outside <= maxOutside) relations.push(relation);
    }
    return relations;
  };
}
