import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createBudget,
  createRandom,
  explore,
  LimitError,
  searchAll,
  searchBidirectional,
} from '../src';
import { forms, inForm, leastCost, nodesAlong, startsOf } from './forms';
import { distances, fromEdges, graphs, line, problemOf, tree, walk } from './graphs';
import { slidingPuzzle } from './sliding-puzzle';

const seeded = { seed: 488, numRuns: 500 };

/** Every path from `node` to its first goal that costs at most `budget`. */
function paths(graph, node, budget) {
  if (graph.goals.includes(node)) return [[]];
  const distance = distances(graph);
  return graph.edges
    .filter((edge) => edge.from === node && edge.cost + distance[edge.to] <= budget)
    .flatMap((edge) => paths(graph, edge.to, budget - edge.cost).map((rest) => [edge, ...rest]));
}

describe('searchAll', () => {
  const names = (solutions) =>
    [...solutions].map((moves) => moves.map(({ id }) => id).join()).sort();

  test('lists and counts what plain enumeration does, or says that a limit stopped it', () => {
    const cases = fc.oneof(
      graphs({ acyclic: true }),
      graphs({ leastCost: 1 }),
      graphs({ unit: true }),
    );
    const limits = fc.record({ maxNodes: fc.nat(8), maxDepth: fc.nat(4) }, { requiredKeys: [] });
    fc.assert(
      fc.property(cases, limits, (graph, limit) => {
        const least = distances(graph)[0];
        const result = searchAll(problemOf(graph), limit);
        if (result.status === 'stopped')
          return void expect(Object.keys(limit)).toContain(result.reason);
        if (least === Infinity) return void expect(result.status).toBe('unsolvable');
        const expected = paths(graph, 0, least);
        expect(result).toMatchObject({ cost: least, count: BigInt(expected.length) });
        expect(names(result.solutions)).toEqual(names(expected));
      }),
      seeded,
    );
  });

  test('names each state on a cheapest path once, in every form', () => {
    fc.assert(
      fc.property(graphs({ leastCost: 1 }), forms(), (graph, form) => {
        const least = leastCost(graph, form);
        const result = searchAll(inForm(graph, form));
        if (least === Infinity) return void expect(result.status).toBe('unsolvable');
        const expected = [...new Set(startsOf(graph, form))]
          .filter((start) => distances(graph)[start] === least)
          .flatMap((start) => paths(graph, start, least).map((edges) => [start, edges]))
          .map(([start, edges]) => [start, ...edges.map(({ to }) => to)]);
        const found = [...result.paths].map((path) => nodesAlong(graph, form, path));
        expect(found.sort()).toEqual(expected.sort());
        expect([...result.states].map(({ node }) => node).sort()).toEqual(
          [...new Set(expected.flat())].sort(),
        );
      }),
      seeded,
    );
  });

  test('counts 2^200 solutions, and gives the first at once', () => {
    const result = searchAll({
      ...line(200),
      moves: () => ['a', 'b'],
      apply: (state) => state + 1,
    });
    expect(result.count).toBe(2n ** 200n);
    const [first] = result.solutions;
    expect(first).toHaveLength(200);
    expect([...result.states]).toHaveLength(201);
  });

  test('holds its tied moves to maxStates', () => {
    const problem = { ...line(50), moves: () => new Array(30).fill(1) };
    expect(searchAll(problem, { maxStates: 100 }).reason).toBe('maxStates');
  });

  test('refuses a zero-cost cycle only if it lies on a cheapest path', () => {
    expect(searchAll(fromEdges('SG2 SA1 AB0 BA0')).count).toBe(1n);
    expect(() => searchAll(fromEdges('SG2 SA1 AB0 BA0 BG1'))).toThrow(/zero-cost/);
    expect(() => searchAll(fromEdges('SS0 SG1'))).toThrow(/zero-cost/);
  });
});

describe('searchBidirectional', () => {
  test('agrees with Bellman-Ford, within maxDepth', () => {
    fc.assert(
      fc.property(
        graphs({ unit: true }),
        fc.option(fc.nat(4), { nil: undefined, freq: 2 }),
        (graph, maxDepth) => {
          const problem = {
            ...problemOf(graph),
            goals: graph.goals.map((node) => ({ node })),
            predecessors: ({ node }) =>
              graph.edges.filter(({ to }) => to === node).map(({ from }) => ({ node: from })),
          };
          const least = distances(graph)[0];
          const result = searchBidirectional(problem, { maxDepth });
          if (result.status === 'solved')
            expect([result.cost, walk(graph, result.moves)]).toEqual([least, least]);
          else if (result.status === 'unsolvable') expect(least).toBe(Infinity);
          else expect([result.lowerBound, least > maxDepth]).toEqual([maxDepth + 1, true]);
        },
      ),
      seeded,
    );
  });

  test('reaches a depth that one-way search could not hold', () => {
    const problem = {
      ...tree,
      goals: [2n ** 40n],
      predecessors: (state) => (state > 1n ? [state / 2n] : []),
    };
    expect(searchBidirectional(problem, { maxStates: 100 }).cost).toBe(40);
  });

  test('says what is missing', () => {
    expect(() => searchBidirectional({ ...tree, goals: [1] })).toThrow(
      /predecessors must be a function/,
    );
    expect(() => searchBidirectional({ ...tree, predecessors: () => [] })).toThrow(
      /goals must be a list/,
    );
  });
});

describe('explore', () => {
  const sizes = (layers) => [...layers].map(({ states }) => states.length);

  test('finds the known layers of the 8-puzzle', () => {
    const eight = { ...slidingPuzzle(3), start: [1, 2, 3, 4, 5, 6, 7, 8, 0] };
    expect(sizes(explore(eight))).toEqual([
      1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
      10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ]);
  });

  test('ends at maxDepth, and throws at any other limit', () => {
    expect(sizes(explore(tree, { maxDepth: 3 }))).toEqual([1, 2, 4, 8]);
    expect(() => sizes(explore(tree, { maxStates: 20 }))).toThrow(LimitError);
    expect(() => sizes(explore(tree, { maxNodes: 20 }))).toThrow(/maxNodes/);
  });
});

test('a budget shares its limits between a solver and its searches', () => {
  const budget = createBudget({ maxNodes: 5 });
  expect([budget.expand(0, 1), budget.expand(0, 2)]).toEqual([undefined, undefined]);
  expect(budget.search(tree)).toMatchObject({
    reason: 'maxNodes',
    stats: { expanded: 5, generated: 6 },
  });
  expect(budget.expand(0, 1)).toBe('maxNodes');
  expect(createBudget({ timeLimitMs: 0 }).spend()).toBe('timeLimit');
});

test('a seed fixes the random choices, which cover their range', () => {
  const draw = (seed) => {
    const random = createRandom(seed);
    return Array.from({ length: 100 }, () => random.integer(-2, 2));
  };
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(1 + 2 ** 32));
  expect(new Set(draw(1))).toEqual(new Set([-2, -1, 0, 1, 2]));
});
