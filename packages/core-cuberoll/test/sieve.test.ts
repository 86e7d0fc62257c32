import { createRandom } from '@puzzles/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { drawDigits, nextPrime } from '../src/generate/draw';
import { withFastLoops } from '../src/tuned/factoring/sieve/fast-loops';
import { plainLoops } from '../src/tuned/factoring/sieve/plain-loops';
import { polynomials } from '../src/tuned/factoring/sieve/polynomials';
import { planSieve, quadraticSieve } from '../src/tuned/factoring/sieve/quadratic-sieve';
import { createSieve } from '../src/tuned/factoring/sieve/relations';
import { rootOf } from '../src/tuned/factoring/sieve/trial-division';
import { noLimit } from './cases';

afterEach(() => vi.unstubAllGlobals());

function twoPrimes(digits) {
  const random = createRandom(digits);
  return [0, 1].map(() => nextPrime(drawDigits(random, digits)));
}

/** The relations of the first polynomials: enough for several values of the coefficient a. */
function firstRelations(base, shape, loops) {
  const sieve = createSieve(base, shape, loops);
  const relations = [];
  let count = 0;
  for (const polynomial of polynomials(base, shape, loops)) {
    relations.push(...sieve(polynomial));
    if (++count === Math.min(300, 3 * 2 ** (shape.termCount - 1))) break;
  }
  return relations;
}

// The sizes rise and fall, so that the memory has to grow, and then holds a larger run's leavings.
test.each([11, 30, 16, 25, 20])(
  'WebAssembly and the plain loops find the same true relations, for two primes of %d digits',
  (digits) => {
    const [p, q] = twoPrimes(digits);
    const { base, shape } = planSieve(p * q);
    const plain = firstRelations(base, shape, plainLoops(base, shape));
    const fast = withFastLoops(base, shape, (loops) => {
      // WebAssembly's memory comes in whole pages, and the plain loops' does not.
      expect(loops.tables.sums.buffer.byteLength % 2 ** 16).toBe(0);
      return firstRelations(base, shape, loops);
    });
    expect(fast).toEqual(plain);

    expect(plain.length).toBeGreaterThan(20);
    const factors = [-1n, ...Array.from(base.primes, BigInt)];
    for (const relation of plain) {
      const { columns, outside } = relation;
      const product = columns.reduce((all, column) => all * factors[column], BigInt(outside));
      expect(rootOf(relation) ** 2n - base.scaled).toBe(product);
    }
  },
);

test('without WebAssembly, the solver gives the same rolls after the same work', async () => {
  const [p, q] = twoPrimes(16);
  const position = { start: 0, goal: p * q, holes: [-(((p - q) / 2n) ** 2n) - 1n, p * q + 1n] };
  async function solveAfresh() {
    vi.resetModules();
    const { moves, stats } = (await import('../src')).solveCubeRoll(position);
    return { moves, nodes: stats.expanded };
  }
  const usual = await solveAfresh();
  expect(usual.moves).toHaveLength(2);
  vi.stubGlobal('WebAssembly', undefined);
  expect(await solveAfresh()).toEqual(usual);
});

test('a sieve that is started from the progress callback of another leaves it undisturbed', () => {
  const [p, q] = twoPrimes(14);
  const [r, s] = twoPrimes(11);
  function workOf(interruption) {
    let calls = 0;
    const factor = quadraticSieve(p * q, () => ++calls === 3 && interruption());
    return { factor, calls };
  }
  const undisturbed = workOf(noLimit);
  expect(workOf(() => expect([r, s]).toContain(quadraticSieve(r * s, noLimit)))).toEqual(
    undisturbed,
  );
});
