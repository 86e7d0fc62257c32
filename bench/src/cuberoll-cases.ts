import { checkPrimeSync } from 'node:crypto';
import { generateCubeRoll, type CubeRollPosition } from '@puzzles/core-cuberoll';
import { createRandom, type GenerateOptions, type Random } from '@puzzles/engine';
import { take } from './take';

/** The first `count` generated cases that `isWanted` accepts. */
export function casesOf(
  options: GenerateOptions,
  count: number,
  isWanted: (position: CubeRollPosition) => boolean = () => true,
): CubeRollPosition[] {
  const cases = take(generateCubeRoll(options), count, ({ position }) => isWanted(position));
  return cases.map(({ position }) => position);
}

export function distanceOf({ start, goal }: CubeRollPosition): bigint {
  const offset = BigInt(goal) - BigInt(start);
  return offset < 0n ? -offset : offset;
}

export const randomDigits = (random: Random, count: number): bigint =>
  BigInt(Array.from({ length: count }, (_, at) => random.integer(at === 0 ? 1 : 0, 9)).join(''));

function randomPrime(random: Random, digits: number): bigint {
  let candidate = randomDigits(random, digits) | 1n;
  while (!checkPrimeSync(candidate)) candidate += 2n;
  return candidate;
}

/** A case with a hole just outside each end. */
export const withNoRoom = (distance: bigint): CubeRollPosition => ({
  start: 0,
  goal: distance,
  holes: [-1, distance + 1n],
});

/**
 * The worst cases: two primes of equal length, no room, and a product that is 1 modulo 4, so that
 * nothing short of the factors tells two rolls from three.
 */
export function semiprimeCases(size: number, count: number): CubeRollPosition[] {
  const random = createRandom(size);
  const cases: CubeRollPosition[] = [];
  while (cases.length < count) {
    const product = randomPrime(random, size >> 1) * randomPrime(random, size - (size >> 1));
    if (`${product}`.length === size && product % 4n === 1n) cases.push(withNoRoom(product));
  }
  return cases;
}
