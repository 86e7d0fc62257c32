import type { Result } from '@puzzles/engine';
import fc from 'fast-check';
import { expect } from 'vitest';
import type { CubeRollPosition } from '../src';
import { reachesGoal, type SmallCase } from './exhaustive';

export const runs = (numRuns: number) => ({ seed: 507, numRuns });

export const noLimit = (): void => undefined;

export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

/** A trip from 0 with so many free cells behind it and beyond it. */
export const between = (distance: bigint, behind = 0n, beyond = 0n): CubeRollPosition => ({
  start: 0,
  goal: distance,
  holes: [-behind - 1n, distance + beyond + 1n],
});

/** Holes 0 to 50 cells outside the trip, on both sides. */
export const tightCase = (maxDistance: number): fc.Arbitrary<SmallCase> =>
  fc
    .tuple(
      fc.integer({ min: -999, max: 999 }),
      fc.nat(maxDistance),
      fc.nat(50),
      fc.nat(50),
      fc.boolean(),
    )
    .map(([low, distance, left, right, isRightwards]) => ({
      start: isRightwards ? low : low + distance,
      goal: isRightwards ? low + distance : low,
      holes: [low + distance + right + 1, low - left - 1],
    }));

/** Anything: open sides, holes on the way, repeated holes, none. */
export const looseCase = (maxCell: number): fc.Arbitrary<SmallCase> => {
  const cell = fc.integer({ min: -maxCell, max: maxCell });
  const hole = fc.integer({ min: -2 * maxCell, max: 2 * maxCell });
  return fc.record({ start: cell, goal: cell, holes: fc.array(hole, { maxLength: 3 }) });
};

export function expectAnswer(
  position: CubeRollPosition,
  result: Result<bigint>,
  answer: number,
): void {
  expect(result).toMatchObject(
    answer < 0 ? { status: 'unsolvable' } : { status: 'solved', cost: answer },
  );
  if (result.status !== 'solved') return;
  expect(result.moves).toHaveLength(answer);
  expect(reachesGoal(position, result.moves)).toBe(true);
}
