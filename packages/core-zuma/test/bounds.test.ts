import { createBudget } from '@puzzles/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lowerBound } from '../src/tuned/heuristic';
import { Planner } from '../src/tuned/planner';
import { readPosition } from '../src/input/position';
import { distinctMoves, legalMoves, play } from '../src/rules';
import { searchUnderBound } from '../src/tuned/search';
import { solveTuned } from '../src/tuned/solve';
import { boundsOf } from './bounds-of';
import { costOf, smallCases } from './cases';
import { clears, exhaustive } from './exhaustive';

const check = (numRuns, predicate) =>
  fc.assert(fc.property(smallCases.map(readPosition), predicate), { seed: 6212, numRuns });

test('each bound is at least the one before, and none exceeds the true answer', () => {
  check(2000, (position) => {
    const { counted, cheapest, split, anyPlan, priced } = boundsOf(position);
    const ladder = [counted, cheapest, split, anyPlan, exhaustive(position)];
    expect(ladder).toEqual(ladder.toSorted((a, b) => a - b));
    expect(priced).toBe(anyPlan);
  });
});

test.each([
  ['YRRYYRRY', 'RR', 2, Infinity],
  ['BRRBBYB', 'YYRBB', 3, 5],
])('plans see what splits miss on %s %s', (board, hand, split, anyPlan) => {
  expect(boundsOf({ board, hand })).toMatchObject({ split, anyPlan });
  expect(exhaustive({ board, hand })).toBe(anyPlan);
});

test('the tuned path stays exact if the plans that it finds cannot be played', () => {
  class Unlucky extends Planner {
    find(outlook, look, moves) {
      // A split where a plan is due has the right length or less, and spells out a wrong game.
      return look === 'simplePlan' ? undefined : super.find(outlook, 'split', moves);
    }
  }
  let searches = 0;
  check(300, (position) => {
    const budget = createBudget();
    const observer = ({ type }) => (searches += Number(type === 'iteration'));
    const result = solveTuned(position, new Unlucky(position, budget), budget, { observer });
    expect(costOf(result)).toBe(exhaustive(position));
    if (result.moves) expect(clears(position, result.moves)).toBe(true);
  });
  expect(searches).toBeGreaterThan(0);
});

test('what a planner keeps from other boards does not change a bound', () => {
  check(150, (position) => {
    const shared = new Planner(position, createBudget(), 0);
    lowerBound(shared, position);
    for (const move of distinctMoves(position)) {
      const { after } = play(position, move);
      expect(lowerBound(shared, after)).toBe(lowerBound(new Planner(after, createBudget()), after));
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
  check(400, (position) => {
    const budget = createBudget();
    const result = searchUnderBound(position, 0, new Planner(position, budget), budget);
    expect(costOf(result)).toBe(exhaustive(position));
    if (result.moves) expect(clears(position, result.moves)).toBe(true);
  });
});
