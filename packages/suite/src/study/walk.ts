/**
 * The search that most solutions are: breadth-first, or by least cost where moves have costs. The
 * engine's searches cannot be made to err, so this one has a hook wherever programs do.
 */
import type { StateEdge, StateGraph } from '@puzzles/engine/solver';
import { createFrontier } from './frontier';

/** The order in which a program tries the moves of a state. */
export type Order = (edges: readonly StateEdge[]) => readonly StateEdge[];

/** With no hook set, the search is right. */
export interface Flaw {
  /** Where it begins, and at what cost. */
  starts?: readonly Pick<StateEdge, 'to' | 'cost'>[];
  order?: Order;
  allows?: (edge: StateEdge) => boolean;
  /** Of the states that share a key, it visits only one. Free moves are made without a look at it. */
  keyOf?: (node: number) => number;
  /** Which node it expands next, the lowest first. Default: the cost. */
  priority?: (node: number, cost: number) => number;
  /** Whether it ignores a cheaper way to a state that it has already queued. */
  closesWhenQueued?: boolean;
  /** Whether it takes the first goal that it queues. */
  stopsWhenQueued?: boolean;
}

/** What a walk came to. */
export interface Walk {
  /** The cost of the solution that it found, or -1. */
  answer: number;
  /** The nodes that were expanded and the goals that were reached, as they came. */
  visited: number[];
  /** By node: the least cost that was found. */
  costs: number[];
  /** The greatest cost of a move that it saw. */
  dearest: number;
}

/** With `isThorough` it goes on past the first goal, until it has seen every path that is as cheap. */
export function walk(graph: StateGraph, flaw: Flaw, isThorough = false): Walk {
  const { order, allows, keyOf, priority, closesWhenQueued, stopsWhenQueued } = flaw;
  const frontier = createFrontier();
  const costs: number[] = [];
  const visited: number[] = [];
  const keyCosts = new Map<number, number>();
  let answer = Infinity;
  let dearest = 0;

  function reach(node: number, cost: number, isFree = false): void {
    while (costs.length <= node) costs.push(Infinity);
    if (closesWhenQueued ? costs[node] < Infinity : costs[node] <= cost) return;
    if (keyOf && !isFree) {
      const key = keyOf(node);
      if ((keyCosts.get(key) ?? Infinity) <= cost) return;
      keyCosts.set(key, cost);
    }
    costs[node] = cost;
    const rank = priority ? priority(node, cost) : cost;
    if (rank < Infinity) frontier.push(rank, node, cost);
    if (stopsWhenQueued && graph.isGoal[node] && answer === Infinity) answer = cost;
  }

  const starts = flaw.starts ?? graph.starts.map((to) => ({ to, cost: 0 }));
  for (const { to, cost } of starts) reach(to, cost);
  frontier.drain((node, cost, rank) => {
    if (isThorough ? rank > answer : answer < Infinity) return true;
    if (cost > costs[node]) return false;
    if (graph.isGoal[node]) answer = Math.min(answer, cost);
    if (graph.isGoal[node] || cost < answer) visited.push(node);
    if (cost >= answer) return false;
    const edges = graph.edges(node);
    for (const edge of order ? order(edges) : edges) {
      dearest = Math.max(dearest, edge.cost);
      if (!allows || allows(edge)) reach(edge.to, cost + edge.cost, edge.cost === 0);
    }
    return false;
  });
  return { answer: answer < Infinity ? answer : -1, visited, costs, dearest };
}
