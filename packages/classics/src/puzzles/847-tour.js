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
  // Each node joins an earlier one, and maybe a neighbour of that too. Then come edges at random.
  randomCase(random, size) {
    const count = random.integer(Math.min(size >> 1, 12) || 1, Math.min(size, 12));
    const [reach, triangles] = [random.pick([2, 4, count]), random.integer(0, 9)];
    const extra = random.integer(0, random.pick([0, 0, 0, 2, count, count * count]));
    const nodes = [0];
    for (let node = 1; node < count; node++) nodes.splice(random.integer(0, node), 0, node);
    const sets = nodes.map(() => /** @type {Set<number>} */ (new Set()));
    /** @type {(a: number, b: number) => unknown} */
    const join = (a, b) => a !== b && sets[a].add(b) && sets[b].add(a);
    for (let place = 1; place < count; place++) {
      const parent = random.pick(nodes.slice(0, place).slice(-reach));
      join(nodes[place], parent);
      if (random.integer(0, 9) < triangles) join(nodes[place], random.pick([...sets[parent]]));
    }
    for (let edge = 0; edge < extra; edge++) join(random.pick(nodes), random.pick(nodes));
    return { graph: sets.map((set) => [...set].sort((a, b) => a - b)) };
  },
  problem: ({ graph }) => ({
    starts: graph.map((_, node) => ({ node, visited: 1 << node })),
    moves: ({ node }) => graph[node],
    apply: ({ visited }, node) => ({ node, visited: visited | (1 << node) }),
    isGoal: ({ visited }) => visited === 2 ** graph.length - 1,
    // A step visits one new node, at best.
    heuristic: ({ visited }) => graph.filter((_, node) => !(visited & (1 << node))).length,
    key: ({ node, visited }) => visited * graph.length + node,
  }),
  formatMove: (move) => String(nodeOf(move)),
  serializeMove: nodeOf,
  drawState: ({ node, visited }, { graph }) =>
    graph.map((_, one) => (one === node ? `${one}@` : visited & (1 << one) ? `${one}✓` : one)),
};
