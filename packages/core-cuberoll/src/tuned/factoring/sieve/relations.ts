/**
 * Finds a polynomial's relations in three steps, each dearer and rarer than the last: the sieve marks
 * candidates, an estimate with the small primes drops most of them, and the rest are factored.
 */
import type { FactorBase } from './factor-base';
import { MARK, type Loops } from './plain-loops';
import type { Polynomial } from './polynomials';
import type { Shape } from './tables';
import { relationAt, type Relation } from './trial-division';

/** The bits by which an estimate may be too high, since it leaves out 2 and the powers of primes. */
const ESTIMATE_ALLOWANCE = 4;
/** The leading bits of a double that are right after up to 64 roundings: a value's, and its divisors'. */
const SURE_BITS = 45;

/** The length of a value in bits, up to 1 too high. It is several times quicker than `Math.log2`. */
function bitsIn(value: number): number {
  let bits = 32;
  let rest = Math.abs(value);
  for (; rest >= 2 ** 32; rest /= 2 ** 32) bits += 32;
  return bits - Math.clz32(rest);
}

/** A function that sieves one polynomial for relations. */
export function createSieve(
  base: FactorBase,
  { radius, leastSieved, maxOutside }: Shape,
  loops: Loops,
): (polynomial: Polynomial) => Relation[] {
  const { sums, logs, found } = loops.tables;
  const size = 2 * radius;
  const firstSieved = base.primes.findIndex((p) => p >= leastSieved);
  const scaled = Number(base.scaled);
  const largestValue = radius * Math.sqrt(scaled / 8);
  // In a value that factors well, the small primes make up about the square of the least sieved one.
  const leastSievedPart = largestValue / maxOutside / leastSieved ** 2;
  const start = MARK - Math.round(Math.log2(leastSievedPart));
  const mostBitsLeft = Math.log2(maxOutside) + ESTIMATE_ALLOWANCE;

  return (polynomial) => {
    sums.fill(start);
    loops.addLogs(firstSieved);
    const a = Number(polynomial.a);
    const b = Number(polynomial.b);
    const largestTerm = Math.max(scaled, (2 * a * radius + Math.abs(b)) ** 2) / (4 * a);
    const limits = { leastProduct: largestTerm / 2 ** SURE_BITS, maxOutside };
    const relations: Relation[] = [];
    for (let place = loops.nextMarked(0); place < size; place = loops.nextMarked(place + 1)) {
      const x = place - radius;
      const root = 2 * a * x + b;
      const value = (root * root - scaled) / (4 * a);
      let bitsLeft = bitsIn(value) - (sums[place] - start);
      const smallCount = loops.primesAt(place, 1, firstSieved);
      for (let at = 0; at < smallCount; at++) bitsLeft -= logs[found[at]];
      if (bitsLeft > mostBitsLeft) continue;

      const divisors: number[] = [];
      const count = loops.primesAt(place, 1, base.primes.length);
      for (let at = 0; at < count; at++) if (logs[found[at]] > 0) divisors.push(found[at]);
      const relation = relationAt(base, polynomial, { x, value, divisors }, limits);
      if (relation) relations.push(relation);
    }
    return relations;
  };
}
