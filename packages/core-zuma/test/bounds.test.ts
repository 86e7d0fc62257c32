import { createBudget, createRandom } from '@puzzles/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveZuma } from '../src';
import { readPosition } from '../src/input/position';
import { distinctMoves, legalMoves, play } from '../src/rules';
import { chartsFor } from '../src/tuned/chart/charts';
import { planBound } from '../src/tuned/heuristic';
import { splitBound } from '../src/tuned/planner';
import { searchUnderBound } from '../src/tuned/search';
import { boundsOf, METHODS, plannerFor, shortestPlan } from './bounds-of';
import { costOf, smallCases, tightCase } from './cases';
import { clears, exhaustive } from './exhaustive';

const positions = smallCases
  .filter(({ board }) => board !== '')
  .map((input) => readPosition(input));
const check = (numRuns, predicate) =>
  fc.assert(fc.property(positions, predicate), { seed: 6212, numRuns });

test('no bound exceeds the true answer, and the dearer ones are closer', () => {
  check(800, (position) => {
    const { counts, cheapestSplit, pricedSplit, fittingSplit, loosePlan, plan } =
      boundsOf(position);
    const cheap = Math.max(counts, cheapestSplit, pricedSplit);
    const ladder = [cheap, fittingSplit, loosePlan, plan, exhaustive(position)];
    expect(ladder).toEqual(ladder.toSorted((a, b) => a - b));
  });
});

test.each(Object.keys(METHODS))('fitting the hand by %s finds the true answer', (method) => {
  check(500, (position) => {
    expect(shortestPlan(position, 'anyPlan', METHODS[method])).toBe(exhaustive(position));
    const loose = shortestPlan(position, 'loosePlan', METHODS[method]);
    expect(loose).toBeLessThanOrEqual(exhaustive(position));
  });
});

test('the ways to fit the hand agree on boards that are too long for the exhaustive search', () => {
  const random = createRandom(12);
  const answers = Array.from({ length: 25 }, () => {
    const input = tightCase(random, { size: 24, colors: 'RYBGW', spare: 1 });
    const answer = costOf(solveZuma(input));
    for (const method of Object.values(METHODS)) {
      expect(shortestPlan(input, 'simplePlan', method), JSON.stringify(input)).toBe(answer);
    }
    return answer;
  });
  expect(new Set(answers.map(Number.isFinite))).toEqual(new Set([true, false]));
});

test('a split pays for the wedge that its full group needs', () => {
  const input = { board: 'BRRBBYB', hand: 'YYRBB' };
  const bounds = [METHODS.labels, METHODS.all].map((each) => splitBound(plannerFor(input, each)));
  expect(bounds).toEqual([3, 5]);
  expect(exhaustive(input)).toBe(5);
});

test('plans pay for parting a pair, as splits do not', () => {
  const input = { board: 'BBRRYYRRBBRRYYRRBB', hand: 'RRYY' };
  expect(boundsOf(input)).toMatchObject({ fittingSplit: 2, loosePlan: 4, plan: 4 });
  expect(exhaustive(input)).toBe(4);
});

test('what the charts keep from other boards does not change a bound', () => {
  check(120, (position) => {
    const shared = chartsFor(position, createBudget());
    planBound(position, shared);
    for (const move of distinctMoves(position)) {
      const { after } = play(position, move);
      expect(planBound(after, shared)).toBe(planBound(after, chartsFor(after, createBudget())));
    }
  });
});

test('the distinct moves reach every board that the legal ones do', () => {
  check(300, (position) => {
    const reached = (moves) =>
      new Set(moves.map((move) => JSON.stringify(play(position, move).after)));
    expect(reached(distinctMoves(position))).toEqual(reached(legalMoves(position)));
  });
});

test('IDA* under the bound equals the exhaustive search on its own', () => {
  check(300, (position) => {
    const budget = createBudget();
    const result = searchUnderBound(position, chartsFor(position, budget), budget, { floor: 0 });
    expect(costOf(result)).toBe(exhaustive(position));
    if (result.moves) expect(clears(position, result.moves)).toBe(true);
  });
});
