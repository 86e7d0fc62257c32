import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { statesAlong } from '../src';
import { distances, problemOf } from './graphs';

/** Equal states are spelt in different orders, and different states look much alike. */
const valueOf = (node, spelling = 0) =>
  spelling % 2 === 0
    ? { node, parts: [Int8Array.of(node >> 1), `${node & 1}`] }
    : { parts: [Int8Array.of(node >> 1), `${node & 1}`], node };

/** Every way to say a problem. Under `successors` moves have costs, so `unit` leaves that out. */
export const forms = ({ unit = false, inPlace = false } = {}) =>
  fc.record({
    moves: fc.constantFrom('apply', unit ? 'apply' : 'successors', inPlace ? 'undo' : 'apply'),
    identity: fc.constantFrom('key', 'value', 'range'),
    starts: fc.option(fc.array(fc.nat(8), { maxLength: 3 }), { nil: undefined, freq: 2 }),
    skipsUndo: fc.boolean(),
  });

export const startsOf = (graph, form) => form.starts?.map((node) => node % graph.size) ?? [0];

export function inForm(graph, form) {
  const { moves, cost, isGoal, key, heuristic } = problemOf(graph);
  const starts = startsOf(graph, form).map((node) => valueOf(node));
  const leadsBack = (edge, last) => edge.to === last.from;
  const goTo = (state, node) => void Object.assign(state, valueOf(node));
  const rules = {
    apply: { moves, cost, apply: (_, edge) => valueOf(edge.to, edge.id), undoes: leadsBack },
    undo: {
      moves,
      cost,
      apply: (state, edge) => goTo(state, edge.to),
      undo: (state, edge) => goTo(state, edge.from),
      undoes: leadsBack,
    },
    successors: {
      successors: (state) =>
        [...moves(state)].map((edge) => [valueOf(edge.to, edge.id), edge.cost]),
      undoes: (next, previous) => next.node === previous.node,
    },
  }[form.moves];
  return {
    ...rules,
    ...(!form.skipsUndo && { undoes: undefined }),
    ...(form.starts ? { starts } : { start: starts[0] }),
    ...{ key: { key }, range: { key: ({ node }) => node, keyRange: graph.size } }[form.identity],
    isGoal,
    heuristic,
  };
}

/** The nodes along a solution, which must be a real path that costs what it says. */
export function nodesAlong(graph, form, solution) {
  const nodes = statesAlong(inForm(graph, form), solution).map(({ node }) => node);
  equal(nodes[0], startsOf(graph, form)[solution.startIndex ?? 0]);
  equal('startIndex' in solution, form.starts !== undefined);
  // A move of `successors` does not say which of two parallel edges it took.
  let sums = new Set([0]);
  for (const [step, move] of solution.moves.entries()) {
    const edges = graph.edges
      .filter(({ from, to }) => from === nodes[step] && to === nodes[step + 1])
      .filter((edge) => form.moves === 'successors' || edge === move);
    sums = new Set([...sums].flatMap((sum) => edges.map(({ cost }) => sum + cost)));
  }
  ok(sums.has(solution.cost));
  return nodes;
}

export function leastCost(graph, form) {
  const distance = distances(graph);
  return Math.min(...startsOf(graph, form).map((node) => distance[node]));
}

/** Whatever `result` claims, Bellman-Ford agrees. */
export function assertHonest(graph, form, result) {
  const least = leastCost(graph, form);
  const solution = result.status === 'solved' ? result : result.best;
  if (solution) ok(graph.goals.includes(nodesAlong(graph, form, solution).at(-1)));
  if (result.status === 'stopped') ok(result.lowerBound <= least);
  else deepStrictEqual(result.cost ?? Infinity, least);
}

export const smallLimits = fc.record(
  { maxNodes: fc.nat(8), maxDepth: fc.nat(4), maxStates: fc.integer({ min: 1, max: 8 }) },
  { requiredKeys: [] },
);
