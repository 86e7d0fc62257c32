import type { Progress } from '@puzzles/engine';
import { describe, expect, test } from 'vitest';
import { solveCubeRoll } from '../src';
import { primesBelow } from '../src/arithmetic/primes';
import { between, expectAnswer } from './cases';
import { reachesGoal } from './exhaustive';

// Primes from PARI/GP, named by their digits and their remainder modulo 4.
const P8_1 = 31415977n;
const P8_3 = 31415971n;
const P13_1 = 2718281828489n;
const Q13_1 = 5772156649121n;
const R13_1 = 1618033988749n;
const P13_3 = 2718281828531n;
const Q13_3 = 5772156649031n;
const P20_1 = 31415926535897932429n;
const Q20_1 = 71828182845904523669n;
const P20_3 = 31415926535897932499n;
const Q20_3 = 71828182845904523723n;
const P50_1 = 31415926535897932384626433832795028841971693993877n;
const Q50_1 = 27182818284590452353602874713526624977572470937309n;
const Q50_3 = 27182818284590452353602874713526624977572470937379n;
const P99_1 = 10n ** 98n + 49n;

const HOPELESS = between(P50_1 * Q50_1);
const productOf = (numbers: number[]): bigint => numbers.reduce((a, b) => a * BigInt(b), 1n);

describe('distances that must be factored', () => {
  const overshoot = ((Q20_3 - P20_3) / 2n) ** 2n;
  // 94,371,840 divisors. The least b is from PARI/GP.
  const composite = 194603155528763897469736633833782400n;
  const least = 160765067263n ** 2n;

  test.each([
    ['two primes 1 modulo 4', between(P20_1 * Q20_1), 2],
    ['two primes 3 modulo 4', between(P20_3 * Q20_3), 3],
    ['the same with just enough room', between(P20_3 * Q20_3, overshoot), 2],
    ['the same one cell short', between(P20_3 * Q20_3, overshoot - 1n, overshoot - 1n), 3],
    ['three primes 1 modulo 4', between(P13_1 * Q13_1 * R13_1), 2],
    ['three primes, two of them 3 modulo 4', between(P13_3 * Q13_3 * R13_1), 3],
    ['a repeated prime 3 modulo 4', between(P13_3 ** 2n * Q13_1), 2],
    ['a cube', between(P13_1 ** 3n), 2],
    ['a cube of a product', between((P13_3 * Q13_3) ** 3n), 3],
    ['a fifth power', between(P8_1 ** 5n), 2],
    ['a prime cubed and another once', between(P8_3 ** 3n * P13_3), 3],
    [
      'a cube whose pair is its root and its square',
      between(P13_3 ** 3n, (P13_3 ** 2n / 2n) ** 2n),
      2,
    ],
    ['13 digits out of 63', between(P13_1 * P50_1), 2],
    ['13 digits beside a square of 80', between(P13_1 * (P20_3 * Q20_1) ** 2n), 2],
    ['very many divisors, just enough room', between(composite, 0n, least), 2],
    ['very many divisors, one cell short', between(composite, least - 1n, least - 1n), 3],
  ])('%s', (_, position, answer) => {
    expectAnswer(position, solveCubeRoll(position), answer);
  });
});

describe('distances of up to 100 digits that need no factoring', () => {
  const primorial = productOf(primesBelow(240));

  test.each([
    ['a square', between(P50_1 ** 2n), 1],
    ['an open side', { start: 0, goal: P50_1 * Q50_1, holes: [-1] }, 2],
    ['2 modulo 4 on an open side', { start: 0, goal: 2n * P50_1 * Q50_3, holes: [] }, 3],
    ['a prime', between(P99_1), 2],
    ['small primes and a large one', between(18n * P99_1), 2],
    ['3 modulo 4', between(P50_1 * Q50_3, 10n ** 50n), 3],
    ['a small prime 3 modulo 4', between(7n * P50_1 * Q50_3), 3],
    ['a square part that is hard', between(5n * (P20_3 * Q20_1) ** 2n), 2],
    ['just above a square', between(P50_1 ** 2n + 4n), 2],
    ['just below a square', between(P50_1 ** 2n - 4n, 4n), 2],
    ['just below a square, one cell short', between(4n * P50_1 ** 2n - 9n, 8n), 3],
    ['a small factor and much room', between(3n * P20_1 * Q20_1, (P20_1 * Q20_1) ** 2n / 4n), 2],
    ['a power of two', between(2n ** 331n), 2],
    ["one of Legendre's exceptions", between(7n * 4n ** 160n), 3],
    ['2^52 divisors and some room', between(2n * primorial, 10n ** 88n), 2],
  ])('%s', (_, position, answer) => {
    // Too few nodes for any real factoring.
    expectAnswer(position, solveCubeRoll(position, { maxNodes: 20 }), answer);
  });
});

describe('a limit', () => {
  const stopped = { status: 'stopped', lowerBound: 2, best: { cost: 3 } };

  test.each([
    ['factoring at 99 digits', HOPELESS],
    ['factoring at 59 digits', between(P20_1 * P20_3 * Q20_3)],
    ['the search among divisors', between(2n * productOf(primesBelow(240)), 10n ** 59n)],
  ])('stops %s with bounds 2 and 3 and three rolls', (_, position) => {
    for (const [limits, reason] of [
      [{ timeLimitMs: 100 }, 'timeLimit'],
      [{ maxNodes: 50 }, 'maxNodes'],
      [{ signal: AbortSignal.abort() }, 'aborted'],
    ] as const) {
      const result = solveCubeRoll(position, limits);
      expect(result).toMatchObject({ ...stopped, reason });
      expect(result.status === 'stopped' && reachesGoal(position, result.best?.moves ?? [])).toBe(
        true,
      );
    }
  });

  test('onProgress sees both bounds, and can abort', () => {
    const controller = new AbortController();
    const reports: Progress[] = [];
    const result = solveCubeRoll(HOPELESS, {
      signal: controller.signal,
      onProgress: (progress) => reports.push(progress) === 3 && controller.abort(),
    });
    expect(result).toMatchObject({ ...stopped, reason: 'aborted' });
    expect(reports).toMatchObject(Array(3).fill({ lowerBound: 2, upperBound: 3 }));
  });

  test('an error from onProgress reaches the caller', () => {
    const onProgress = () => {
      throw new RangeError('mine');
    };
    expect(() => solveCubeRoll(HOPELESS, { onProgress })).toThrow(RangeError);
  });

  test.each([
    [{ maxDepth: 1 }, 'maxDepth'],
    [{ maxDepth: 2, maxNodes: 50 }, 'maxNodes'],
  ])('%o offers no solution that is too long', (limits, reason) => {
    const result = solveCubeRoll(HOPELESS, limits);
    expect(result).toMatchObject({ status: 'stopped', reason, lowerBound: 2 });
    expect(result).not.toHaveProperty('best');
  });
});
