import { createBudget } from '@puzzles/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lowerBound } from '../src/bound/heuristic';
import { Planner } from '../src/bound/planner';
import { readPosition } from '../src/position';
import { distinctMoves, legalMoves, play } from '../src/rules';
import { searchUnderBound } from '../src/tuned/search';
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

test('plans see what splits miss: a pair that nothing in the hand can split', () => {
  const input = { board: 'RRWWRRBBRR', hand: 'WB' };
  expect(boundsOf(input)).toMatchObject({ split: 2, anyPlan: 2 });
  expect(boundsOf({ board: 'RYYRRYYR', hand: 'YY' })).toMatchObject({
    anyPlan: exhaustive({ board: 'RYYRRYYR', hand: 'YY' }),
  });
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
