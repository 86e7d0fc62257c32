import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchAnytime, statesAlong } from '../src';
import { assertHonest, forms, inForm, nodesAlong, smallLimits } from './forms';
import { fromEdges, graphs, line } from './graphs';
import { korfsFirst } from './sliding-puzzle';

test('agrees with Bellman-Ford in every form, and stays true under any limit', () => {
  fc.assert(
    fc.property(graphs(), forms(), smallLimits, (graph, form, limits) => {
      const costs = [];
      const onSolution = (solution) => {
        nodesAlong(graph, form, solution);
        costs.push(solution.cost);
      };
      const result = searchAnytime(inForm(graph, form), { onSolution });
      expect(result.status).not.toBe('stopped');
      assertHonest(graph, form, result);
      expect(costs).toEqual([...new Set(costs)].sort((a, b) => b - a));
      expect(costs.at(-1)).toBe(result.cost);
      assertHonest(graph, form, searchAnytime(inForm(graph, form), limits));
    }),
    { seed: 13, numRuns: 800 },
  );
});

test("brackets the optimum of Korf's first 15-puzzle, more tightly with more nodes", () => {
  const [early, late] = [25_000, 60_000].map((maxNodes) => searchAnytime(korfsFirst, { maxNodes }));
  expect(late).toMatchObject({ status: 'stopped', reason: 'maxNodes' });
  expect(korfsFirst.isGoal(statesAlong(korfsFirst, late.best).at(-1))).toBe(true);
  expect(late.best.cost).toBeLessThan(early.best.cost);
  expect(late.lowerBound).toBeGreaterThan(early.lowerBound);
  expect(late.lowerBound).toBeLessThanOrEqual(57);
});

test('is not lost on an endless path that the heuristic favours', () => {
  const problem = {
    ...line(-5),
    moves: () => [1, -1],
    heuristic: (at) => (at > 0 ? 0 : Math.abs(at + 5)),
  };
  expect(searchAnytime(problem, { maxNodes: 100 })).toMatchObject({ status: 'solved', cost: 5 });
});

test('finds a solution early even with no heuristic', () => {
  const wide = { start: '', moves: () => 'abc', apply: (word, letter) => word + letter };
  const cost = (_, letter) => (letter === 'b' ? 1 : 2);
  const isGoal = (word) => word.length === 30;
  const result = searchAnytime({ ...wide, cost, isGoal }, { maxNodes: 99 });
  expect(result.best.cost).toBe(30);
});

test('proves a given solution, and does not report it as new', () => {
  const best = { cost: 2, moves: ['SG2'] };
  const result = searchAnytime(fromEdges('SG2 SA1 AG2'), { best, onSolution: expect.unreachable });
  expect(result).toMatchObject({ status: 'solved', ...best });
});

test('refuses what it cannot honour', () => {
  expect(() => searchAnytime({ ...line(1), undo() {} })).toThrow(/cannot work in place/);
  expect(() => searchAnytime(line(1), { algorithm: 'dfs' })).toThrow(/no option "algorithm"/);
});
