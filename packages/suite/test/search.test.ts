import { createRandom } from '@puzzles/engine';
import { expect, test } from 'vitest';
import { chooseSuite, explore, extremes, when } from '../src';

/** A case is a number up to 10,000, and a mutation moves it a little. */
const grade = (value) => ({
  value,
  goals: [`rest ${value % 3}`, ...when(value % 100 === 0, 'round')],
  scores: extremes([`rest ${value % 3}`], { size: value }),
  cost: 1 + value,
});

function poolOf(seed, more = {}) {
  const random = createRandom(seed);
  const mutate = (value) => Math.min(10_000, Math.max(0, value + random.integer(-20, 20)));
  return [...explore({ random, seeds: [1], mutate, key: String, grade, budget: 20_000, ...more })];
}

const valuesOf = (candidates) => candidates.map(({ value }) => value);

test('a seed gives the same distinct cases each time', () => {
  const values = valuesOf(poolOf(1));
  expect(valuesOf(poolOf(1))).toEqual(values);
  expect(new Set(values).size).toBe(values.length);
});

test('the suite holds the most extreme case of each trait, and the cheapest of a further goal', () => {
  const suite = valuesOf(chooseSuite({ pool: poolOf(1), size: 4 }));
  expect(suite.slice(0, 3).sort((a, b) => a - b)).toEqual([9998, 9999, 10_000]);
  expect(suite[3]).toBeLessThan(3);
});

test('a way to draw dear cases gets no more work than one to draw cheap ones, and so fewer tries', () => {
  let [work, cheap, dear] = [0, 0, 0];
  const draws = [() => ((work += 1), cheap++), () => ((work += 100), dear++)];
  poolOf(1, { draws, mutate: () => void work++, workDone: () => work });
  expect(cheap / dear).toBeGreaterThan(50);
});

test("a puzzle's own mistake gets its smallest case, and one that never shows is an error", () => {
  const choose = (answer) =>
    chooseSuite({
      pool: poolOf(1),
      size: 0,
      own: {
        given: [7],
        candidates: [500],
        mistakes: [{ name: 'capped', versions: [{ answer }] }],
        grade,
        answerOf: (value) => value,
        sizeOf: (value) => value,
        simpler: (value) => (value > 0 ? [value - 1] : []),
      },
    });
  expect(valuesOf(choose((value) => Math.min(value, 41))).slice(0, 2)).toEqual([7, 42]);
  expect(() => choose((value) => value)).toThrow('no case exposes a version of capped');
});
