import { generateCubeRoll, type CubeRollPosition } from '@puzzles/core-cuberoll';
import type { GenerateOptions } from '@puzzles/engine';

/** The first `count` generated cases that `isWanted` accepts. */
export function casesOf(
  options: GenerateOptions,
  count: number,
  isWanted: (position: CubeRollPosition) => boolean = () => true,
): CubeRollPosition[] {
  const cases: CubeRollPosition[] = [];
  for (const { position } of generateCubeRoll(options)) {
    if (isWanted(position) && cases.push(position) === count) break;
  }
  return cases;
}

export function distanceOf({ start, goal }: CubeRollPosition): bigint {
  const offset = BigInt(goal) - BigInt(start);
  return offset < 0n ? -offset : offset;
}

/**
 * The worst cases: two primes of equal length, little room, and a product that is 1 modulo 4, so
 * that nothing short of the factors tells two rolls from three.
 */
export const semiprimeCases = (size: number, count: number): CubeRollPosition[] =>
  casesOf(
    { seed: size, size, knobs: { factors: 2 } },
    count,
    (each) => distanceOf(each) % 4n === 1n,
  );
