import { createRandom } from '@puzzles/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isPrime, primesBelow } from '../src/arithmetic/primes';
import { bitLength, integerRoot } from '../src/arithmetic/roots';
import { ecm } from '../src/tuned/factoring/ecm';
import { splitPart, startFactorization } from '../src/tuned/factoring/factorization';
import { rho } from '../src/tuned/factoring/rho';
import { quadraticSieve } from '../src/tuned/factoring/sieve/quadratic-sieve';
import { squfof } from '../src/tuned/factoring/squfof';
import { drawDigits, nextPrime } from '../src/generate/draw';
import { Halt } from '@puzzles/engine/solver';
import { noLimit, runs } from './cases';

test('integer roots are exact on both sides of a power', () => {
  const roots = fc
    .integer({ min: 1, max: 1200 })
    .chain((bits) => fc.bigInt(2n, 2n ** BigInt(bits)));
  fc.assert(
    fc.property(roots, fc.constantFrom(2, 2, 3, 5, 29), (root, degree) => {
      const power = root ** BigInt(degree);
      expect(integerRoot(power, degree)).toBe(root);
      expect(integerRoot(power - 1n, degree)).toBe(root - 1n);
      expect(bitLength(power)).toBe(power.toString(2).length);
    }),
    runs(500),
  );
});

describe('Baillie-PSW', () => {
  // The range holds strong pseudoprimes to base 2 (2047, 3277) and strong Lucas ones (5459, 5777).
  test('agrees with the sieve of Eratosthenes below 100,000', () => {
    const found = Array.from({ length: 100_000 }, (_, n) => n).filter((n) => isPrime(BigInt(n)));
    expect(found).toHaveLength(9592);
    expect(found).toEqual(primesBelow(100_000));
  });

  test.each([
    [1093n ** 2n, false],
    [151n * 751n * 28351n, false],
    [149491n * 747451n * 34233211n, false],
    [2n ** 67n - 1n, false],
    [2n ** 128n + 1n, false],
    [2n ** 127n - 1n, true],
    [2n ** 255n - 19n, true],
  ])('is not fooled by %d', (n, expected) => {
    expect(isPrime(n)).toBe(expected);
  });
});

// Each method is called alone here: behind the others, one that never works would go unnoticed.
describe.each([
  [
    'square forms',
    (n: bigint) => squfof(n, noLimit),
    [
      [5, 5],
      [6, 6],
      [4, 14],
      [9, 9],
      [10, 9],
    ],
    20,
  ],
  [
    'rho',
    (n: bigint) => rho(n, 2 ** 20, noLimit),
    [
      [4, 4],
      [5, 5],
      [8, 40],
    ],
    10,
  ],
  [
    'elliptic curves',
    (n: bigint) => ecm(n, 200, noLimit),
    [
      [10, 40],
      [13, 80],
    ],
    3,
  ],
  [
    'the quadratic sieve',
    (n: bigint) => quadraticSieve(n, noLimit),
    [
      [10, 10],
      [11, 11],
      [4, 20],
      [13, 13],
      [15, 15],
      [20, 20],
    ],
    8,
  ],
])('%s', (_, method, shapes, count) => {
  test.each(shapes)('splits %d digits from %d', (short, long) => {
    const random = createRandom(short + long);
    for (let round = 0; round < count; round++) {
      const [p, q] = [short, long].map((digits) => nextPrime(drawDigits(random, digits)));
      expect([p, q]).toContain(method(p * q));
    }
  });
});

test('the sieve reports its work as it goes, so a limit can end it', () => {
  let calls = 0;
  const spend = () => {
    if (++calls === 100) throw new Halt('maxNodes');
  };
  const n = nextPrime(3n * 10n ** 33n) * nextPrime(7n * 10n ** 34n);
  expect(() => quadraticSieve(n, spend)).toThrow(Halt);
});

test('splitting part after part recovers any product of prime powers', () => {
  const prime = fc
    .integer({ min: 1, max: 10 })
    .chain((digits) => fc.bigInt(2n, 10n ** BigInt(digits)))
    .map(nextPrime);
  const powers = fc.uniqueArray(
    fc.record({ base: prime, exponent: fc.integer({ min: 1, max: 3 }) }),
    {
      minLength: 1,
      maxLength: 4,
      selector: ({ base }) => base,
    },
  );
  fc.assert(
    fc.property(powers, (expected) => {
      const n = expected.reduce((all, { base, exponent }) => all * base ** BigInt(exponent), 1n);
      let parts = startFactorization(n);
      for (let composite; (composite = parts.find((part) => !part.isPrime));) {
        parts = splitPart(parts, composite, noLimit);
      }
      const written = (list: typeof expected) =>
        list.map((each) => `${each.base}^${each.exponent}`).sort();
      expect(written(parts)).toEqual(written(expected));
    }),
    runs(150),
  );
});
