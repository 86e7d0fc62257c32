import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getMinimumSteps, solveCubeRoll } from '../src';
import { lowerBound } from '../src/bound';
import { startFactorization } from '../src/tuned/factoring/factorization';
import { differenceOfSquares } from '../src/tuned/difference-of-squares';
import { scanNearRoot } from '../src/tuned/near-root';
import { threeRollsInside } from '../src/tuned/rolls';
import { twoSquaresLong } from '../src/tuned/two-rolls-long';
import { MAX_SHORT_DISTANCE } from '../src/tuned/two-rolls-short';
import { between, expectAnswer, looseCase, noLimit, runs, tightCase } from './cases';
import {
  exhaustiveAnswer,
  isPerfectSquare,
  isSumOfTwo,
  leastOvershoot,
  reachesGoal,
  rollsToEveryCell,
} from './exhaustive';

describe('against the exhaustive search', () => {
  test.each([
    ['holes 0 to 50 cells outside the trip', tightCase(3000)],
    ['short trips between near holes', tightCase(130)],
    ['open sides and holes on the way', looseCase(60)],
  ])('%s', (_, cases) => {
    fc.assert(
      fc.property(cases, (position) => {
        const answer = exhaustiveAnswer(position);
        expectAnswer(position, solveCubeRoll(position), answer);
        if (answer < 0) return;
        expect(lowerBound(Math.abs(position.goal - position.start))).toBeLessThanOrEqual(answer);
      }),
      runs(1000),
    );
  });

  test('with no room: every distance up to 2,000, and all that are known to need four', () => {
    let fours = 0;
    for (let goal = 0; goal <= 6000; goal++) {
      const position = between(BigInt(goal));
      const result = solveCubeRoll(position);
      if (result.cost === 4) fours++;
      else if (goal > 2000) continue;
      expectAnswer(position, result, rollsToEveryCell(goal + 1, 0)[goal]);
    }
    expect(fours).toBe(17);
  });
});

test.each([
  [1, 4, [0, 5], 3],
  [-4, -1, [-5, 0], 3],
  [-1, 14, [-2, 15], 4],
  [0, 2147483647, [-1], 2],
  [0, 87, [-10, 88], 4],
  [0, 87, [-10, 97], 3],
  [7, 7, [], 0],
  [7, 7, [7], -1],
  [7n, 16, [16n], -1],
  [-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, [], 3],
  [0, 94906265 ** 2, [-1], 1],
  [0, 94906265 ** 2 - 1, [-1], 2],
])('from %d to %d with holes %o takes %d', (start, goal, holes, answer) => {
  expect(getMinimumSteps(start, goal, holes)).toBe(answer);
  expectAnswer({ start, goal, holes }, solveCubeRoll({ start, goal, holes }), answer);
});

describe('against trying every root', () => {
  const nonSquare = (min: number, max: number) =>
    fc.integer({ min, max }).filter((distance) => !Number.isInteger(Math.sqrt(distance)));

  test.each([
    ['in machine integers', nonSquare(10_000, MAX_SHORT_DISTANCE)],
    ['where the two methods meet', nonSquare(MAX_SHORT_DISTANCE - 99, MAX_SHORT_DISTANCE + 99)],
    ['by factoring', nonSquare(MAX_SHORT_DISTANCE, 2 ** 34)],
  ])('two rolls need exactly the least overshoot: %s', (_, distances) => {
    fc.assert(
      fc.property(distances, fc.boolean(), (distance, isBehind) => {
        const least = leastOvershoot(distance);
        const needed = Number.isSafeInteger(least) ? least : 2 ** 52;
        for (const room of [0, needed - 1, needed]) {
          const rooms = isBehind ? [BigInt(room), 0n] : [0n, BigInt(room)];
          const position = between(BigInt(distance), ...rooms);
          const answer = isSumOfTwo(distance) || room >= least ? 2 : 3;
          expectAnswer(position, solveCubeRoll(position), answer);
        }
      }),
      runs(600),
    );
  });

  test('the method for long distances is exact on short ones too', () => {
    fc.assert(
      fc.property(nonSquare(2, 200_000), fc.nat(5000), (distance, slack) => {
        const squares = twoSquaresLong(BigInt(distance), BigInt(slack), noLimit);
        expect(squares !== undefined).toBe(
          isSumOfTwo(distance) || leastOvershoot(distance) <= slack,
        );
        if (squares)
          expect(reachesGoal(between(BigInt(distance), 0n, BigInt(slack)), squares)).toBe(true);
      }),
      runs(3000),
    );
  });

  test("the filters of Fermat's method lose no square", () => {
    const root = fc.bigInt(10n ** 20n, 10n ** 45n);
    fc.assert(
      fc.property(
        root,
        fc.bigInt(1n, 10n ** 12n),
        fc.constantFrom(1 as const, -1 as const),
        (a, b, sign) => {
          const distance = a * a + BigInt(sign) * b * b;
          expect(scanNearRoot(distance, sign, 5002, noLimit)).toEqual([a, b]);
        },
      ),
      runs(500),
    );
  });
});

describe('the divisor pair nearest the root', () => {
  const PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 1009n, 1013n];

  test('is found exactly when it fits, to the cell', () => {
    const exponents = fc.array(fc.nat(4), { minLength: PRIMES.length, maxLength: PRIMES.length });
    fc.assert(
      fc.property(exponents, (chosen) => {
        let divisors = [1n];
        chosen.forEach((exponent, index) => {
          const powers = Array.from({ length: exponent + 1 }, (_, k) => PRIMES[index] ** BigInt(k));
          divisors = powers.flatMap((power) => divisors.map((divisor) => divisor * power));
        });
        const distance = divisors[divisors.length - 1];
        fc.pre(distance % 4n !== 2n && !isPerfectSquare(distance));
        const gaps = divisors
          .map((f) => distance / f - f)
          .filter((gap) => gap > 0n && gap % 2n === 0n);
        const b = gaps.reduce((x, y) => (x < y ? x : y)) / 2n;

        const parts = startFactorization(distance);
        expect(differenceOfSquares(distance, parts, b * b, noLimit)?.[1]).toBe(b);
        expect(differenceOfSquares(distance, parts, b * b - 1n, noLimit)).toBeUndefined();
      }),
      runs(150),
    );
  });

  test('is told from neighbours that rounding cannot tell apart', () => {
    // Four coprime bases that differ by less than a double resolves.
    const [p, q, r, s] = [1n, 3n, 7n, 9n].map((offset) => 10n ** 24n + offset);
    const powers = [p, q, r, s].map((base) => ({ base, exponent: 1 }));
    const b = (q * r - p * s) / 2n;
    expect(differenceOfSquares(p * q * r * s, powers, b * b, noLimit)?.[1]).toBe(b);
    expect(differenceOfSquares(p * q * r * s, powers, b * b - 1n, noLimit)).toBeUndefined();
  });
});

test('three rolls inside the stretch are found at any size', () => {
  const distances = fc
    .bigInt(BigInt(MAX_SHORT_DISTANCE), 10n ** 100n)
    .filter((d) => !isPerfectSquare(d));
  const legendre = fc
    .tuple(fc.bigInt(12n, 80n), fc.bigInt(0n, 999n))
    .map(([k, m]) => 4n ** k * (8n * m + 7n));
  fc.assert(
    fc.property(fc.oneof(distances, legendre), (goal) => {
      const rolls = threeRollsInside({ start: 0, goal, left: -1, right: goal + 1n }) ?? [];
      expect(rolls).toHaveLength(3);
      expect(reachesGoal(between(goal), rolls)).toBe(true);
    }),
    runs(1000),
  );
});
