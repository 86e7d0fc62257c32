import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distances, LimitError, patternDatabase, search, statesAlong } from '../src';
import { forms, inForm, leastCost, nodesAlong, smallLimits } from './forms';
import { distances as bellmanFord, fromEdges, graphs, line } from './graphs';
import { slidingPuzzle } from './sliding-puzzle';

const seeded = { seed: 17, numRuns: 300 };
const nodesOf = (graph) => [...Array(graph.size).keys()];

/** What `build` returns, or nothing if one of the `limits` stopped it. */
function unlessStopped(limits, build) {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    expect(Object.keys(limits)).toContain(error.result.reason);
    return undefined;
  }
}

describe('distances', () => {
  test('agrees with Bellman-Ford in every form, or throws at a limit', () => {
    const limits = fc.oneof(fc.constant({}), smallLimits);
    fc.assert(
      fc.property(graphs(), forms(), limits, (graph, form, limit) => {
        const found = unlessStopped(limit, () => distances(inForm(graph, form), limit));
        if (!found) return;
        const least = nodesOf(graph).map((node) => leastCost({ ...graph, goals: [node] }, form));
        const reachable = least.filter((cost) => cost < Infinity).sort((a, b) => a - b);
        expect([found.size, [...found].map(([, cost]) => cost)]).toEqual([
          reachable.length,
          reachable,
        ]);
        for (const node of nodesOf(graph)) {
          const state = inForm(graph, { ...form, starts: [node] }).starts[0];
          const path = found.pathTo(state);
          expect([found.get(state) ?? Infinity, path?.cost ?? Infinity]).toEqual([
            least[node],
            least[node],
          ]);
          if (path) expect(nodesAlong(graph, form, path).at(-1)).toBe(node);
        }
      }),
      seeded,
    );
  });

  test('takes a key outside the range for a state that cannot be reached', () => {
    expect(distances({ start: 0, successors: () => [], keyRange: 1 }).get(-1)).toBeUndefined();
  });
});

describe('patternDatabase', () => {
  const abstractOf = (graph, edges, isFlat) => ({
    goals: graph.goals,
    successors: (node) =>
      edges.filter(({ to }) => to === node).map(({ from, cost }) => [from, cost]),
    keyRange: isFlat ? graph.size : undefined,
  });
  const scaled = fc.tuple(graphs(), fc.constantFrom(1, 2, 100)).map(([graph, scale]) => ({
    ...graph,
    edges: graph.edges.map((edge) => ({ ...edge, cost: edge.cost * scale })),
  }));

  test('agrees with Bellman-Ford, in a table or not, whatever the size of the costs', () => {
    fc.assert(
      fc.property(scaled, fc.boolean(), (graph, isFlat) => {
        const database = patternDatabase({
          ...abstractOf(graph, graph.edges, isFlat),
          backwards: true,
        });
        const least = bellmanFord(graph);
        expect(nodesOf(graph).map((node) => database.get(node))).toEqual(least);
        expect(database.size).toBe(least.filter((cost) => cost < Infinity).length);
      }),
      seeded,
    );
  });

  test('is right about moves written forwards, or refuses them for having no opposite', () => {
    fc.assert(
      fc.property(graphs({ unit: true }), fc.nat(40), (graph, oneWay) => {
        const mirrored = graph.edges.map(({ from, to, cost }) => ({ from: to, to: from, cost }));
        const backwards = [...graph.edges.toSpliced(oneWay, 1), ...mirrored];
        const edges = backwards.map(({ from, to, cost }) => ({ from: to, to: from, cost }));
        let database;
        try {
          database = patternDatabase(abstractOf(graph, backwards, true));
        } catch (error) {
          const isGoal = (node) => graph.goals.includes(node);
          const isClosed = edges.every(({ from, to }) => !isGoal(from) || isGoal(to));
          expect([error.field, isClosed || oneWay < graph.edges.length]).toEqual([
            'backwards',
            true,
          ]);
          return;
        }
        const least = bellmanFord({ ...graph, edges });
        // A state that only leads into the goals' part of the graph is never met, so cannot be judged.
        for (const node of nodesOf(graph).filter((node) => database.get(node) < Infinity))
          expect(database.get(node)).toBe(least[node]);
      }),
      seeded,
    );
  });

  test('gives the 8-puzzle an additive heuristic that beats the Manhattan distance', () => {
    const eight = { ...slidingPuzzle(3), start: [8, 0, 6, 5, 4, 7, 2, 3, 1] };
    const parts = [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ].map((pattern) => {
      const blur = (tiles) =>
        tiles.map((tile) => (tile === 0 || pattern.includes(tile) ? tile : 9));
      const database = patternDatabase({
        goals: [blur([0, 1, 2, 3, 4, 5, 6, 7, 8])],
        moves: eight.moves,
        apply: eight.apply,
        cost: (tiles, cell) => (tiles[cell] === 9 ? 0 : 1),
      });
      return (tiles) => database.get(blur(tiles));
    });
    const result = search({ ...eight, heuristic: (tiles) => parts[0](tiles) + parts[1](tiles) });
    const plain = search(eight);
    expect([result.cost, plain.cost]).toEqual([31, 31]);
    expect(result.stats.expanded).toBeLessThan(plain.stats.expanded / 10);
  });

  test('shows its table, in bytes until a cost does not fit one', () => {
    const chain = (cost) => ({
      goals: [0],
      keyRange: 3,
      backwards: true,
      moves: (n) => (n === 0 ? [1] : []),
      apply: (_, next) => next,
      cost: () => cost,
    });
    expect(patternDatabase(chain(254)).table).toEqual(Uint8Array.of(0, 254, 255));
    expect(patternDatabase(chain(255)).table).toEqual(Float64Array.of(0, 255, Infinity));
  });

  test('agrees with distances where a level is large enough to be sorted', () => {
    const keyRange = 40_000;
    const successors = (n) =>
      [0, 1, 2].map((digit) => [(3 * n + digit) % keyRange, digit === 1 && n % 7 === 0 ? 0 : 1]);
    const { table } = patternDatabase({ goals: [0], keyRange, successors, backwards: true });
    const found = distances({ start: 0, successors });
    expect(table.findIndex((cost, key) => cost !== found.get(key))).toBe(-1);
  });

  test('refuses moves that only lead towards the goals', () => {
    const stairs = { goals: [9], successors: (step) => (step < 9 ? [[step + 1, 1]] : []) };
    expect(() => patternDatabase(stairs)).toThrow(/no move leads away .* backwards: true/);
  });

  test('never returns a part of a table', () => {
    const ring = {
      goals: [0],
      keyRange: 99,
      successors: (n) => [
        [(n + 1) % 99, 1],
        [(n + 98) % 99, 1],
      ],
    };
    for (const limit of [{ maxNodes: 9 }, { maxStates: 1 }, { signal: AbortSignal.abort() }])
      expect(() => patternDatabase(ring, limit)).toThrow(LimitError);
    expect(() => patternDatabase(ring, { maxDepth: 9 })).toThrow(/cannot honour maxDepth/);
    expect(() => patternDatabase(ring).get(99)).toThrow(/keyRange promises/);
    expect(() => patternDatabase({ ...ring, keyRange: 2 ** 31 })).toThrow(/2\^30 or less/);
    expect(() => patternDatabase({ ...ring, keyRange: 0.5 })).toThrow(/must be a whole number/);
    expect(() => patternDatabase({ ...ring, keyRange: 9 })).toThrow(/keyRange promises/);
    expect(() => patternDatabase({ ...ring, goals: '0' })).toThrow(/goals must be a list/);
    const dear = { ...ring, successors: (n) => [[(n + 1) % 99, 1e308]], backwards: true };
    expect(() => patternDatabase(dear)).toThrow(/add up to more/);
  });
});

test('statesAlong asks for a solution and its start', () => {
  expect(() => statesAlong(fromEdges('SA1'), search(fromEdges('SA1')))).toThrow(/needs a solution/);
  expect(() => statesAlong({ ...line(2), starts: [0, 1] }, { moves: [1] })).toThrow(/startIndex/);
});

test('statesAlong says that it cannot copy private fields', () => {
  class Counter {
    #count = 0;
    add(step) {
      return (this.#count += step);
    }
  }
  const problem = {
    ...line(),
    start: new Counter(),
    apply: (counter) => counter.add(1),
    undo() {},
  };
  expect(() => statesAlong(problem, { moves: [1] })).toThrow(
    /private \(#\) fields cannot be copied/,
  );
});
