import { equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allowedMemos, createSearch, search } from '../src';
import { plainForm } from '../src/forms/plain';
import { assertHonest, forms, inForm, leastCost, smallLimits } from './forms';
import { slidingPuzzle } from './sliding-puzzle';
import { countsMoves, distances, graphs, inPlaceProblemOf, pairs, problemOf, walk } from './graphs';

const seeded = { seed: 507, numRuns: 150 };
const withoutTime = (result) => ({ ...result, stats: { ...result.stats, elapsedMs: 0 } });

function expectHonest(graph, result) {
  const least = distances(graph)[0];
  if (result.status === 'unsolvable') return expect(least).toBe(Infinity);
  if (result.status === 'solved')
    return expect([result.cost, walk(graph, result.moves)]).toEqual([least, least]);
  expect(result.lowerBound).toBeLessThanOrEqual(least);
  if (result.best) expect(walk(graph, result.best.moves)).toBe(result.best.cost);
}

describe.each(pairs)('$algorithm with $label', ({ algorithm, memo }) => {
  const acyclic = memo === 'none';
  const unit = graphs({ unit: true, acyclic });
  const cases = countsMoves(algorithm)
    ? unit
    : fc.oneof(unit, graphs({ acyclic }), graphs({ acyclic }));
  const check = (...property) => fc.assert(fc.property(cases, ...property), seeded);

  test('agrees with Bellman-Ford', () => {
    check(fc.integer({ min: 1, max: 5 }), (graph, room) => {
      const maxStates = memo === 'bounded' ? room : undefined;
      const result = search(problemOf(graph), { algorithm, memo, maxStates });
      expect(result.status).not.toBe('stopped');
      expect(result.stats.stored).toBeLessThanOrEqual(maxStates ?? Infinity);
      expectHonest(graph, result);
    });
  });

  test('agrees in every form of a problem, with limits or without', () => {
    const inPlace = allowedMemos(algorithm).includes('path');
    const everyForm = forms({ unit: countsMoves(algorithm), inPlace });
    check(everyForm, smallLimits, (graph, form, limits) => {
      const problem = inForm(graph, form);
      const result = search(problem, { algorithm, memo });
      expect(result.status).not.toBe('stopped');
      assertHonest(graph, form, result);
      assertHonest(graph, form, search(problem, { algorithm, memo, ...limits }));
    });
  });

  test('stays true under any limit, and keeps to it', () => {
    check(smallLimits, (graph, limit) => {
      const result = search(problemOf(graph), { algorithm, memo, ...limit });
      expectHonest(graph, result);
      if (result.status === 'stopped') expect(Object.keys(limit)).toContain(result.reason);
      expect(result.stats.expanded).toBeLessThanOrEqual(limit.maxNodes ?? Infinity);
      expect(result.stats.stored).toBeLessThanOrEqual(limit.maxStates ?? Infinity);
      expect((result.best ?? result).moves?.length ?? 0).toBeLessThanOrEqual(
        limit.maxDepth ?? Infinity,
      );
    });
  });

  test('gives the same result in steps, and when observed', () => {
    check(fc.integer({ min: 1, max: 3 }), (graph, nodes) => {
      const problem = problemOf(graph);
      const usesHeuristic = ['astar', 'idastar', 'dfs'].includes(algorithm);
      let expansions = 0;
      const known = new Set([0]);
      const observer = (event) => {
        if (event.type === 'expand') expansions++;
        if (event.type === 'generate') known.add(event.id);
        if (event.type === 'expand' || event.type === 'generate') {
          const estimate = event.cost + problem.heuristic(event.state);
          equal(event.estimate, usesHeuristic ? estimate : undefined);
        }
        if (event.type !== 'iteration') ok(known.has(event.parent ?? event.id));
      };
      const stepper = createSearch(problem, { algorithm, memo, observer });
      let result;
      while (!result) {
        const before = expansions;
        result = stepper.step(nodes);
        expect(expansions - before).toBeLessThanOrEqual(nodes);
      }
      expect(withoutTime(result)).toEqual(
        withoutTime(search(problemOf(graph), { algorithm, memo })),
      );
      expect(expansions).toBe(result.stats.expanded);
      expect(stepper.step()).toBe(result);
    });
  });

  test('improves on a given solution, or proves it', () => {
    check((graph) => {
      const { moves } = search({ ...problemOf(graph), cost: undefined }, { algorithm: 'bfs' });
      const best = moves && { cost: walk(graph, moves), moves };
      const result = search(problemOf(graph), { algorithm, memo, best });
      expect(result.status).not.toBe('stopped');
      expectHonest(graph, result);
    });
  });

  if (allowedMemos(algorithm).includes('path')) {
    test('gives the same result in place, and restores the start', () => {
      check(fc.nat(30), (graph, maxNodes) => {
        const problem = inPlaceProblemOf(graph);
        const options = { algorithm, memo, maxNodes };
        expect(withoutTime(search(problem, options))).toEqual(
          withoutTime(search(problemOf(graph), options)),
        );
        expect(problem.start).toEqual({ node: 0 });
      });
    });
  }
});

test('the plain form of any problem has the same answer', () => {
  fc.assert(
    fc.property(graphs(), forms({ inPlace: true }), (graph, form) => {
      const { cost = Infinity } = search(plainForm(inForm(graph, form)));
      expect(cost).toBe(leastCost(graph, form));
    }),
    seeded,
  );
});

test('idastar is the same search with or without sprints', () => {
  const eight = slidingPuzzle(3);
  const play = (tiles, pick) =>
    eight.apply(tiles, eight.moves(tiles)[pick % eight.moves(tiles).length]);
  const scrambles = fc.array(fc.nat(11), { minLength: 10, maxLength: 60, size: 'max' });
  const shares = fc.constantFrom(1, 0.75, 0.5);
  fc.assert(
    fc.property(
      scrambles,
      shares,
      fc.nat(3000),
      fc.nat(15),
      (scramble, share, maxNodes, lazyAt) => {
        const problem = {
          ...eight,
          start: scramble.reduce(play, [0, 1, 2, 3, 4, 5, 6, 7, 8]),
          moves: (tiles) =>
            tiles[lazyAt] === 0 ? eight.moves(tiles).values() : eight.moves(tiles),
          heuristic: (tiles) => share * eight.heuristic(tiles),
        };
        const options = { algorithm: 'idastar', memo: 'none', maxNodes };
        // An observer rules sprints out.
        const watched = search(problem, { ...options, observer() {} });
        expect(withoutTime(search(problem, options))).toEqual(withoutTime(watched));
      },
    ),
    { ...seeded, numRuns: 60 },
  );
});

test('a sprint skips undoing moves, and restores an in-place start wherever it is interrupted', () => {
  const walker = (calls) => ({
    start: { at: 0 },
    moves: () => [1, -1, 2, -2],
    apply: (state, step) => (state.at += step),
    undo: (state, step) => (state.at -= step),
    undoes: (step, last) => step === -last,
    isGoal: ({ at }) => at === 11,
    heuristic() {
      if (--calls === 0) throw new Error('enough');
      return 0;
    },
  });
  const watched = search(walker(Infinity), { memo: 'none', observer() {} });
  expect(withoutTime(search(walker(Infinity), { memo: 'none' }))).toEqual(withoutTime(watched));
  for (let calls = 300; calls < 340; calls++) {
    const problem = walker(calls);
    expect(() => search(problem, { memo: 'none' })).toThrow('enough');
    expect(problem.start).toEqual({ at: 0 });
  }
});
