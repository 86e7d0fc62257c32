import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkProblem, InputError, searchBidirectional } from '../src';
import { distances, graphs, problemOf, walk } from './graphs';

const seeded = { seed: 222, numRuns: 300 };

/** The graph as a problem whose predecessors follow `edges`. */
const withPredecessors = (graph, edges) => ({
  ...problemOf(graph),
  isGoal: undefined,
  goals: graph.goals.map((node) => ({ node })),
  predecessors: ({ node }) =>
    edges.filter(({ to }) => to === node).map(({ from }) => ({ node: from })),
});

test('checkProblem passes predecessors that mirror the moves', () => {
  fc.assert(
    fc.property(graphs({ unit: true }), (graph) => {
      const { faults, goals } = checkProblem(withPredecessors(graph, graph.edges));
      expect([faults, goals > 0]).toEqual([[], distances(graph)[0] < Infinity]);
    }),
    seeded,
  );
});

test('with wrong predecessors a search is right or throws, and then checkProblem has a fault', () => {
  let refused = 0;
  const edge = fc.record({ from: fc.nat(8), to: fc.nat(8) });
  const changes = fc.tuple(fc.nat(12), fc.nat(4), fc.array(edge, { maxLength: 1 }));
  fc.assert(
    fc.property(graphs({ unit: true }), changes, (graph, [at, lost, extra]) => {
      const problem = withPredecessors(graph, graph.edges.toSpliced(at, lost, ...extra));
      let result;
      try {
        result = searchBidirectional(problem);
      } catch (error) {
        refused++;
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/predecessors\(\)/);
        expect(checkProblem(problem).faults[0].message).toMatch(/predecessors\(\)/);
        return;
      }
      const { cost = Infinity, moves } = result;
      expect(cost).toBe(distances(graph)[0]);
      if (moves) expect(walk(graph, moves)).toBe(cost);
    }),
    seeded,
  );
  expect(refused).toBeGreaterThan(20);
});

const plane = {
  start: [0, 0],
  moves: () => [0, 1],
  apply: (at, axis) => at.with(axis, at[axis] + 1),
  goals: [[3, 3]],
};
const before = (at) => [0, 1].map((axis) => at.with(axis, at[axis] - 1));

describe.each([
  ['none', { predecessors: () => [] }, /of \[1,0\] leaves out \[0,0\]/],
  ['pairs', { predecessors: (at) => before(at).map((from) => [from, 1]) }, /predecessors\(\) of/],
  [
    'pairs that the key cannot take',
    { key: (at) => at.join(), predecessors: (at) => before(at).map((from) => ({ from })) },
    /gave something that is no state \(TypeError/,
  ],
  ['no list', { predecessors: () => undefined }, /predecessors\(\) returned undefined/],
  [
    'none far from the start',
    { goals: [[35, 35]], predecessors: (at) => (at[0] + at[1] < 70 ? before(at) : []) },
    /leaves out/,
  ],
])('predecessors that are %s', (_, change, message) => {
  test('make the search throw', () => {
    expect(() => searchBidirectional({ ...plane, ...change })).toThrow(message);
  });

  test('are a fault', () => {
    expect(checkProblem({ ...plane, ...change }, { maxStates: 2600 }).faults).toEqual([
      { kind: 'error', message: expect.stringMatching(message) },
    ]);
  });
});

test('a predecessor too many is a fault, but no search that avoids it throws', () => {
  const problem = { ...plane, predecessors: (at) => [...before(at), [-9, -9]] };
  expect(searchBidirectional(problem).cost).toBe(6);
  expect(checkProblem(problem, { maxStates: 9 }).faults[0].message).toMatch(
    /lists \[-9,-9\], though no move leads from there/,
  );
});

test('checkProblem leaves alone goals that can be read once, and a helper named predecessors', () => {
  const problem = { ...plane, goals: plane.goals.values(), predecessors: before };
  expect(checkProblem(problem, { maxStates: 9 }).faults).toEqual([]);
  expect(searchBidirectional(problem).cost).toBe(6);
  const own = { ...plane, goals: undefined, predecessors: () => [] };
  expect(checkProblem(own, { maxStates: 9 }).faults).toEqual([]);
});

test('an endless space is proved unsolvable if the predecessors run out', () => {
  const predecessors = (at) => before(at).filter(([x, y]) => x >= -3 && y >= -3);
  expect(searchBidirectional({ ...plane, goals: [[-1, 2]], predecessors }).status).toBe(
    'unsolvable',
  );
});

test('numbers that grow past 2^53 far from any solution are no mismatch', () => {
  const appending = {
    start: 1000,
    moves: () => ['double', 'append'],
    apply: (n, move) => (move === 'double' ? 2 * n : 10 * n + 1),
    goals: [1003],
    predecessors: (n) => [n / 2, (n - 1) / 10].filter((from) => Number.isInteger(from) && from > 0),
  };
  expect(searchBidirectional(appending).status).toBe('unsolvable');

  const squaring = {
    start: { n: 2 },
    moves: () => ['add', 'square'],
    apply: ({ n }, move) => ({ n: move === 'add' ? n + 1 : n * n }),
    goals: [{ n: 26 }],
    predecessors: ({ n }) => [n - 1, Math.sqrt(n)].filter(Number.isInteger).map((n) => ({ n })),
  };
  expect(searchBidirectional(squaring).cost).toBe(4);

  const rooting = {
    start: 17,
    moves: (n) => squaring.predecessors({ n }).filter(({ n }) => n > 1),
    apply: (_, { n }) => n,
    goals: [2],
    predecessors: (n) => [n + 1, n * n],
  };
  expect(checkProblem(rooting).faults).toEqual([]);
});
