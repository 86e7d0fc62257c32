import fc from 'fast-check';
import { ALGORITHMS, allowedMemos } from '../src';

/** A user's memo that keeps one entry. */
function forgetful() {
  const map = new Map();
  const set = (key, visit) => {
    map.clear();
    map.set(key, visit);
  };
  return { size: 1, get: (key) => map.get(key), set };
}

/** Every allowed pair, with two memos of a user's among them. */
export const pairs = ALGORITHMS.flatMap((algorithm) => {
  const builtIn = allowedMemos(algorithm).map((memo) => ({ algorithm, memo, label: memo }));
  if (!allowedMemos(algorithm).includes('path')) return builtIn;
  return [
    ...builtIn,
    { algorithm, memo: () => new Map(), label: 'a Map' },
    { algorithm, memo: forgetful, label: 'a forgetful cache' },
  ];
});

export const countsMoves = (algorithm) => algorithm === 'bfs' || algorithm === 'iddfs';

/** Bellman-Ford: the least cost from each node to a goal. */
export function distances({ size, edges, goals }) {
  const distance = Array.from({ length: size }, (_, node) => (goals.includes(node) ? 0 : Infinity));
  for (let round = 0; round < size; round++) {
    for (const { from, to, cost } of edges)
      distance[from] = Math.min(distance[from], cost + distance[to]);
  }
  return distance;
}

const keyKinds = [
  (node) => node,
  (node) => `n${node}`,
  (node) => BigInt(node) << 70n,
  (node) => -node * 2 ** 40,
  (node) => [node, `${node - 1}`, BigInt(node - 2), node / 8][node % 4],
];

/** Graphs with cycles, zero costs, parallel edges and, often, no path. */
export function graphs({ unit = false, acyclic = false, leastCost = 0 } = {}) {
  return fc.integer({ min: 1, max: 9 }).chain((size) => {
    const node = fc.nat(size - 1);
    const cost = unit ? fc.constant(1) : fc.constantFrom(leastCost, leastCost, 1.5, 1, 2, 3, 7);
    return fc.record({
      size: fc.constant(size),
      edges: fc
        .array(fc.record({ from: node, to: node, cost }), {
          minLength: size,
          maxLength: 4 * size,
          size: 'max',
        })
        .map((edges) =>
          edges
            .filter(({ from, to }) => !acyclic || from < to)
            .map((edge, id) => ({ ...edge, id })),
        ),
      goals: fc.oneof(
        { weight: 3, arbitrary: fc.constant([size - 1]) },
        fc.uniqueArray(node, { maxLength: 2 }),
      ),
      // Each node gets its own share of its true distance, so the heuristic is inconsistent.
      shares: fc.array(fc.constantFrom(0, 0.5, 1), { minLength: size, maxLength: size }),
      keyKind: fc.nat(keyKinds.length - 1),
      lazy: fc.boolean(),
      unit: fc.constant(unit),
    });
  });
}

export function problemOf(graph) {
  const distance = distances(graph);
  const heuristic = ({ node }) => {
    const share = graph.shares[node];
    if (distance[node] < Infinity) return share * distance[node];
    return share === 1 ? Infinity : share * 10;
  };
  return {
    start: { node: 0 },
    moves({ node }) {
      const moves = graph.edges.filter(({ from }) => from === node);
      return graph.lazy ? moves.values() : moves;
    },
    apply: (_, edge) => ({ node: edge.to }),
    isGoal: ({ node }) => graph.goals.includes(node),
    key: ({ node }) => keyKinds[graph.keyKind](node),
    heuristic,
    ...(!graph.unit && { cost: (_, edge) => edge.cost }),
  };
}

export const inPlaceProblemOf = (graph) => ({
  ...problemOf(graph),
  apply: (state, edge) => void (state.node = edge.to),
  undo: (state, edge) => void (state.node = edge.from),
});

/** What `moves` cost if they lead from the start to a goal, or else NaN. */
export function walk(graph, moves) {
  let node = 0;
  let total = 0;
  for (const edge of moves) {
    if (edge.from !== node || !graph.edges.includes(edge)) return NaN;
    node = edge.to;
    total += edge.cost;
  }
  return graph.goals.includes(node) ? total : NaN;
}

/** The numbers from 0 up, one move apart. */
export const line = (goal) => ({
  start: 0,
  moves: () => [1],
  apply: (state, move) => state + move,
  isGoal: (state) => state === goal,
});

/** An endless binary tree with no goal. */
export const tree = {
  ...line(-1),
  start: 1n,
  moves: () => [0n, 1n],
  apply: (state, bit) => 2n * state + bit,
};

/** A problem from edges such as `SA1`, from S to A at cost 1. It starts at S, and its goal is G. */
export const fromEdges = (edges, bounds = {}) => ({
  start: 'S',
  moves: (state) => edges.split(' ').filter((edge) => edge[0] === state),
  apply: (_, edge) => edge[1],
  isGoal: (state) => state === 'G',
  cost: (_, edge) => Number(edge.slice(2)),
  heuristic: (state) => bounds[state] ?? 0,
});
