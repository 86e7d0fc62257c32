import type { GenerateOptions } from '@puzzles/engine';
import { distanceBetween } from '../cell';
import type { CubeRollPosition } from '../rules';
import { tripOf } from '../trip';
import { splitPart, startFactorization } from '../tuned/factoring/factorization';
import { graderFor } from './generate';
import { checkRequest, type Request } from './request';

/** Whether `n` is a product of exactly `count` primes. It factors no further than it must. */
function hasPrimeFactors(n: bigint, count: number): boolean {
  if (n === 0n) return false;
  for (let parts = startFactorization(n); ;) {
    const atLeast = parts.reduce((sum, part) => sum + part.exponent * (part.isPrime ? 1 : 2), 0);
    const composite = parts.find((part) => !part.isPrime);
    if (!composite || atLeast > count) return atLeast === count;
    parts = splitPart(parts, composite, () => undefined);
  }
}

function springsTrap(position: CubeRollPosition, { trap, size }: Request): boolean {
  if (!trap) return true;
  const grade = graderFor(size);
  const trip = tripOf(position);
  const answer = trip && grade(trip);
  return !!trip && answer !== undefined && trap.isSprung(trip, answer, grade);
}

/** Whether a case keeps to the knobs and the trap of the generator's `options`. */
export function fits(position: CubeRollPosition, options: GenerateOptions): boolean {
  const request = checkRequest(options);
  const { holes, factors } = options.knobs ?? {};
  const distance = BigInt(distanceBetween(position.start, position.goal));
  return (
    (holes === undefined || holes === position.holes.length) &&
    (factors === undefined || hasPrimeFactors(distance, factors)) &&
    springsTrap(position, request)
  );
}
