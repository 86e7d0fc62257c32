import type { Random } from '@puzzles/engine';
import { isPrime } from '../arithmetic/primes';

/** An integer from `min` to `max`, both included, at any size. */
export function drawBetween(random: Random, min: bigint, max: bigint): bigint {
  const count = max - min + 1n;
  if (count <= 2n ** 32n) return min + BigInt(random.integer(0, Number(count) - 1));
  // One word more than the range needs makes the remainder's bias negligible.
  let value = 0n;
  for (let rest = count << 32n; rest > 0n; rest >>= 32n) {
    value = (value << 32n) | BigInt(random.integer(0, 2 ** 32 - 1));
  }
  return min + (value % count);
}

export const leastWithDigits = (digits: number): bigint => 10n ** BigInt(digits - 1);

export const drawDigits = (random: Random, digits: number): bigint =>
  drawBetween(random, leastWithDigits(digits), leastWithDigits(digits + 1) - 1n);

/** A number of any length up to `digits`, short ones as often as long ones. */
export const drawUpToDigits = (random: Random, digits: number): bigint =>
  drawDigits(random, random.integer(1, digits));

export function nextPrime(from: bigint): bigint {
  while (!isPrime(from)) from++;
  return from;
}
