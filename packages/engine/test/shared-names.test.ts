// A problem may have members of its own named `starts`, `keyRange` or `undoes`.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ALGORITHMS,
  checkProblem,
  distances,
  explore,
  search,
  searchAll,
  searchAnytime,
  searchBidirectional,
} from '../src';
import { plainForm } from '../src/forms/plain';
import { countsMoves, distances as bellmanFord, graphs, line, problemOf, walk } from './graphs';

const walker = { ...line(3), moves: (at) => [1, -1].filter((step) => Math.abs(at + step) <= 4) };

describe.each([
  ['undoes', { undoes: (move) => -move }],
  ['undoes', { undoes: (move) => move > 0 }],
  ['undoes', { undoes: (history) => history.pop() }],
  ['undoes', { undoes: (move, last) => [move, last] }],
  ['undoes', { undoes: async (move, last) => move.pop(last) }],
  ['undoes', { undoes: 0 }],
  ['undoes', { undoes: null }],
  ['undoes', { undoes: new Map() }],
  ['key', { keyRange: [-4, 4] }],
  ['key', { keyRange: 0 }],
  ['key', { keyRange: () => 9 }],
  ['key', { keyRange: 2 }],
  ['key', { keyRange: 9, key: String }],
  ['error', { starts: 1 }],
  ['error', { starts: '3' }],
  ['error', { starts: new Set([3]) }],
  ['error', { starts: () => [3] }],
])('a member of its own (%s): %o', (kind, own) => {
  const problem = { ...walker, ...own };

  test('changes no answer', () => {
    const results = [
      ...ALGORITHMS.map((algorithm) => search(problem, { algorithm })),
      search(problem, { algorithm: 'idastar', memo: 'none' }),
      search(plainForm(problem)),
      searchAnytime(problem),
      searchBidirectional({ ...problem, goals: [3], predecessors: (at) => [at - 1, at + 1] }),
      distances(problem).pathTo(3),
      ...searchAll(problem).paths,
    ];
    for (const { cost, moves } of results) expect([cost, moves]).toEqual([3, [1, 1, 1]]);
    expect([...explore(problem)]).toEqual([...explore(walker)]);
  });

  test('is reported by checkProblem', () => {
    expect(checkProblem(problem)).toMatchObject({
      faults: [{ kind, message: expect.stringContaining(Object.keys(own)[0]) }],
      complete: true,
    });
  });
});

test.each(['starts', 'keyRange', 'undoes'])('its functions reach its own %s by this', (name) => {
  const problem = {
    ...line(3),
    [name]: 0,
    apply(at, step) {
      this[name]++;
      return at + step;
    },
  };
  const { stats } = search(problem, { algorithm: 'dfs' });
  expect([stats.generated, problem[name]]).toEqual([3, 3]);
});

test.each(ALGORITHMS)('%s is exact whichever keys lie outside keyRange', (algorithm) => {
  const cases = graphs({ unit: countsMoves(algorithm) });
  fc.assert(
    fc.property(cases, fc.integer({ min: 1, max: 9 }), (graph, keyRange) => {
      const { cost = Infinity, moves } = search({ ...problemOf(graph), keyRange }, { algorithm });
      expect(cost).toBe(bellmanFord(graph)[0]);
      if (moves) expect(walk(graph, moves)).toBe(cost);
    }),
    { seed: 18, numRuns: 150 },
  );
});

test('an array of starts takes the place of start', () => {
  expect(search({ ...walker, starts: [-2, 2] })).toMatchObject({ cost: 1, startIndex: 1 });
});

test('explore takes any cost, since it counts moves', () => {
  expect([...explore({ ...walker, cost: () => -1 })]).toEqual([...explore(walker)]);
});
