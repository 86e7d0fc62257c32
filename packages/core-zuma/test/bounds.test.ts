import { createBudget, createRandom } from '@puzzles/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveZuma } from '../src';
import { readPosition } from '../src/input/position';
import { distinctMoves, legalMoves, play } from '../src/rules';
import { chartsFor } from '../src/tuned/chart/charts';
import { planBound } from '../src/tuned/heuristic';
import { searchUnderBound } from '../src/tuned/search';
import { boundsOf, METHODS, shortestPlan } from './bounds-of';
import { costOf, smallCases, tightCase } from './cases';
import { clears, exhaustive } from './exhaustive';

const positions = smallCases
  .filter(({ board }) => board !== '')
  .map((input) => readPosition(input));
const check = (numRuns, predicate) =>
  fc.assert(fc.property(positions, predicate), { seed: 6212, numRuns });

test('each bound is at least the one before, and none exceeds the true answer', () => {
  check(800, (position) => {
    const ladder = [...Object.values(boundsOf(position)), exhaustive(position)];
    expect(ladder).toEqual(ladder.toSorted((a, b) => a - b));
  });
});

test.each(Object.keys(METHODS))('fitting the hand by %s finds the true answer', (method) => {
  check(800, (position) => {
    expect(shortestPlan(position, 'anyPlan', METHODS[method])).toBe(exhaustive(position));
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

test.each([
  ['YRRYYRRY', 'RR', 2, Infinity],
  ['BRRBBYB', 'YYRBB', 3, 5],
])('plans see what splits miss on %s %s', (board, hand, fittingSplit, plan) => {
  expect(boundsOf({ board, hand })).toMatchObject({ fittingSplit, plan });
  expect(exhaustive({ board, hand })).toBe(plan);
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
