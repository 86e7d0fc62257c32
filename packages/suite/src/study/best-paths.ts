/** What all the best solutions of a case have in common. */
import type { StateEdge, StateGraph } from '@puzzles/engine/solver';
import type { Walk } from './walk';

/** The nodes and moves that lie on some best solution. A *place* is an index into `nodes`. */
export interface BestPaths {
  /** Each comes after every node that leads to it. */
  nodes: number[];
  /** In the order of their `from`. */
  steps: { from: number; to: number; edge: StateEdge }[];
  starts: number[];
  goals: number[];
}

export function bestPathsOf(graph: StateGraph, { answer, visited, costs }: Walk): BestPaths {
  // Going backwards, a node is on a best path if a tight move leads to one that is known to be.
  const placeOf = new Map<number, number>();
  const edges: StateEdge[] = [];
  const goals: number[] = [];
  const backwards = visited.toSorted((a, b) => costs[a] - costs[b]).reverse();
  for (const node of answer < 0 ? [] : backwards) {
    if (placeOf.has(node)) continue;
    const isGoal = graph.isGoal[node] && costs[node] === answer;
    const before = edges.length;
    for (const edge of isGoal ? [] : graph.edges(node)) {
      if (costs[node] + edge.cost === costs[edge.to] && placeOf.has(edge.to)) edges.push(edge);
    }
    if (isGoal) goals.push(node);
    if (isGoal || edges.length > before) placeOf.set(node, placeOf.size);
  }
  const place = (node: number): number => placeOf.size - 1 - (placeOf.get(node) ?? 0);
  return {
    nodes: [...placeOf.keys()].reverse(),
    steps: edges.reverse().map((edge) => ({ from: place(edge.from), to: place(edge.to), edge })),
    starts: graph.starts.filter((node) => placeOf.has(node)).map(place),
    goals: goals.map(place),
  };
}

/**
 * The least value that any best solution has. A solution's value is `first` of its start, changed by
 * `next` at each move, which must not give less for more.
 */
export function leastOver(
  { nodes, steps, starts, goals }: BestPaths,
  first: (node: number) => number,
  next: (value: number, edge: StateEdge) => number,
): number {
  const values = nodes.map(() => Infinity);
  for (const start of starts) values[start] = first(nodes[start]);
  for (const { from, to, edge } of steps)
    values[to] = Math.min(values[to], next(values[from], edge));
  return goals.reduce((least, goal) => Math.min(least, values[goal]), Infinity);
}

/** How many best solutions there are from such starts and with such moves. */
export function countPaths(
  { nodes, steps, starts, goals }: BestPaths,
  mayStart: (node: number) => boolean = () => true,
  allows: (edge: StateEdge) => boolean = () => true,
): number {
  const counts = nodes.map(() => 0);
  for (const start of starts) counts[start] = Number(mayStart(nodes[start]));
  for (const { from, to, edge } of steps) {
    if (counts[from] > 0 && allows(edge)) counts[to] += counts[from];
  }
  return Math.min(
    Number.MAX_VALUE,
    goals.reduce((sum, goal) => sum + counts[goal], 0),
  );
}

/** The moves of one best solution. */
export function somePath({ steps, starts }: BestPaths): StateEdge[] {
  const path: StateEdge[] = [];
  let place = starts[0];
  for (const { from, to, edge } of steps) {
    if (from !== place) continue;
    path.push(edge);
    place = to;
  }
  return path;
}
