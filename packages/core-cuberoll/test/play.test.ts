import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cubeRoll,
  hintCubeRoll,
  reachableRolls,
  replayCubeRoll,
  type CubeRollPosition,
} from '../src';
import { between, looseCase, runs, tightCase } from './cases';
import { exhaustiveAnswer, reachesGoal } from './exhaustive';

const OVERSHOOT = { start: 10, goal: 21, holes: [45, 38] };

describe('replay', () => {
  test('returns each step', () => {
    const { status, steps } = replayCubeRoll(OVERSHOOT, [-25n, 36]);
    expect(status).toBe('solved');
    expect(steps.map((step) => cubeRoll.describeStep(step))).toEqual(['10 -> -15', '-15 -> 21']);
    expect(replayCubeRoll(OVERSHOOT, [4])).toMatchObject({
      status: 'unfinished',
      position: { start: 14 },
    });
  });

  test.each([
    [[1, 0], 'a roll of 0 is no move'],
    [[1, -11], '11 is not a perfect square (the nearest are 9 and 16)'],
    [
      [1, 36],
      'would reach 47, but the cube touches every cell on its way and falls into the hole at 38',
    ],
    [[-36, 64], '+64 from -26 ends in the hole at 38'],
    [[1, 1.5], 'roll must be a whole number, not 1.5'],
  ])('names the first illegal roll of %o', (rolls, reason) => {
    expect(replayCubeRoll(OVERSHOOT, [...rolls, 0])).toMatchObject({
      status: 'illegal',
      index: 1,
      reason: expect.stringContaining(reason),
    });
  });

  test('a cube that starts in a hole has not arrived, and cannot leave', () => {
    const position = { start: 3, goal: 3, holes: [3] };
    expect(replayCubeRoll(position, []).status).toBe('unfinished');
    expect(replayCubeRoll(position, [1])).toMatchObject({
      reason: expect.stringContaining('in the hole at 3'),
    });
  });

  test('allows exactly the rolls that the rules do, and that reachableRolls reports', () => {
    fc.assert(
      fc.property(looseCase(30), fc.integer({ min: -10, max: 10 }), (position, root) => {
        const roll = root * Math.abs(root);
        const isLegal = reachesGoal({ ...position, goal: position.start + roll }, [roll]);
        expect(replayCubeRoll(position, [roll]).status !== 'illegal').toBe(isLegal);
        const reach = reachableRolls(position)[root < 0 ? 'left' : 'right'];
        expect(root !== 0 && Math.abs(root) <= (reach ?? Infinity)).toBe(isLegal);
      }),
      runs(3000),
    );
  });
});

describe('hints', () => {
  function rollsByHints(position: CubeRollPosition): number {
    const { move, result } = hintCubeRoll(position);
    if (move === undefined) return result.status === 'solved' ? 0 : -1;
    return 1 + rollsByHints(cubeRoll.move(position, move).after);
  }

  test('following them takes the fewest rolls', () => {
    fc.assert(
      fc.property(fc.oneof(tightCase(130), looseCase(60)), (position) => {
        expect(rollsByHints(position)).toBe(exhaustiveAnswer(position));
      }),
      runs(500),
    );
  });

  test('they go on from a cell of more than 100 digits', () => {
    const prime = 10n ** 98n + 2563n;
    expect(rollsByHints({ start: 0, goal: prime, holes: [-1] })).toBe(2);
  });
});

describe('explain', () => {
  function explained(position: CubeRollPosition): string {
    const result = cubeRoll.solve(position);
    const moves = result.status === 'solved' ? result.moves : undefined;
    return cubeRoll.explain(position, moves?.length ?? -1, moves ?? []).join('\n');
  }

  test.each([
    [OVERSHOOT, '11 = 36 - 25.\nOne roll cannot do it: 11 lies between the squares 9 and 16.'],
    [{ start: 21, goal: 10, holes: [] }, '11 = 36 - 25'],
    [{ start: 5, goal: 1, holes: [2, 3] }, 'The hole at 3 lies between'],
    [{ start: 5, goal: 1, holes: [5] }, 'The cube is in the hole at 5'],
    [{ start: 5, goal: 1, holes: [1] }, 'The goal, 1, is a hole'],
    [between(0n), 'already on the goal'],
    [between(36n), '36 = 6²'],
    [between(6n), '6 is 2 modulo 4'],
    [between(21n, 3n), 'its prime factor 3 is 3 modulo 4'],
    [
      between(21n, 3n),
      '25 - 4, needs 4 cells of room behind the start or beyond the goal, and the holes leave 3 cells',
    ],
    [between(31415971n * 2718281828531n), 'since a prime factor that is 3 modulo 4 divides it'],
    [between(31415971n * 2718281828531n, 1n), 'every such pair needs more room'],
    [between(15n), '15 = 8 × 1 + 7 is not a sum of three squares'],
  ])('%o says %s', (position, words) => {
    expect(explained(position)).toContain(words);
  });
});

test('each example teaches what its name says', () => {
  const answers = cubeRoll.examples.map(({ name, fields }) => {
    const result = cubeRoll.solve(cubeRoll.parse(fields));
    return [name, result.status === 'solved' ? result.cost : -1];
  });
  expect(Object.fromEntries(answers)).toEqual({
    Overshoot: 2,
    'Two squares': 2,
    'No room': 3,
    'Four rolls': 4,
    Blocked: -1,
    'Thirty digits': 2,
  });
});

test.each([
  [[], 'no holes'],
  [[9], 'hole at 9'],
  [Array(12).fill(9), 'holes at 9, 9, 9, 9, 9, 9, 9, 9, 9, 9 and 2 more'],
])('a description names the holes %o', (holes, words) => {
  expect(cubeRoll.describe({ start: 1, goal: 2, holes })).toBe(`cube at 1, goal at 2, ${words}`);
});
