/** @import { TypedDefinition } from '@puzzles/engine' */
/** @typedef {{ node: number, visited: number }} State `visited` has a bit for each node. */

/** @type {(graph: number[][]) => boolean} */
function isConnected(graph) {
  const reached = new Set([0]);
  for (const node of reached) for (const next of graph[node]) reached.add(next);
  return reached.size === graph.length;
}

/** The first move picks a start, and so is a state. @type {(move: number | State) => number} */
const nodeOf = (move) => (typeof move === 'number' ? move : move.node);

/** @type {TypedDefinition<{ graph: number[][] }, State, number>} */
export default {
  name: '847',
  title: 'Visiting All Nodes',
  summary:
    'Visit every node of a graph in the fewest steps along its edges. The first move picks the start, and is free.',
  fields: [
    { name: 'graph', type: 'integer[][]', length: [1, 12], innerLength: [0, 11], range: [0, 11] },
  ],
  refuse: ({ graph }) =>
    (graph.length < 1 || graph.length > 30 || graph.flat().some((node) => !(node in graph))) &&
    'graph must list the neighbours of 1 to 30 nodes, which are numbered from 0',
  valid: ({ graph }) =>
    isConnected(graph) &&
    graph.every((list, node) =>
      list.every(
        (next, place) =>
          next !== node && list.indexOf(next) === place && graph[next].includes(node),
      ),
    ),
  judge: { name: 'LeetCode 847', functionName: 'shortestPathLength' },
  examples: [
    {
      name: 'A fork',
      description: 'One branch must be walked twice.',
      fields: { graph: '[[1],[0,2,4],[1,3],[2],[1]]' },
    },
  ],
  // A tree, and then more edges.
  randomCase(random, size) {
    const count = random.integer(1, Math.min(size, 12));
    const sets = Array.from({ length: count }, () => /** @type {Set<number>} */ (new Set()));
    const edges = count - 1 + random.integer(0, random.pick([0, 3, count, count * count]));
    for (let edge = 1; edge <= edges; edge++) {
      const a = edge < count ? edge : random.integer(0, count - 1);
      const b = random.integer(0, Math.min(edge, count) - 1);
      if (a !== b) sets[a].add(b);
      if (a !== b) sets[b].add(a);
    }
    return { graph: sets.map((set) => [...set].sort((a, b) => a - b)) };
  },
  problem: ({ graph }) => ({
    starts: graph.map((_, node) => ({ node, visited: 1 << node })),
    moves: ({ node }) => graph[node],
    apply: ({ visited }, node) => ({ node, visited: visited | (1 << node) }),
    isGoal: ({ visited }) => visited === 2 ** graph.length - 1,
    key: ({ node, visited }) => visited * graph.length + node,
  }),
  formatMove: (move) => String(nodeOf(move)),
  serializeMove: nodeOf,
  drawState: ({ node, visited }, { graph }) =>
    graph.map((_, one) => (one === node ? `${one}@` : visited & (1 << one) ? `${one}✓` : one)),
};
