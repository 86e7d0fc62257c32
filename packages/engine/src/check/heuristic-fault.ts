import { distances } from '../algorithms/distances';
import type { Fault } from './fault';
import type { CheckedNode } from './node';

type Node = CheckedNode<unknown, unknown>;

/** Sums of fractions differ in their last digits with the order of adding. That is not a fault. */
const ROUNDING = 1e-12;

/**
 * Looks for a state whose heuristic is above the cost of a way to a goal. Every way among `nodes` is
 * a real one, so a fault is certain. It names the state nearest a goal, the easiest to check by hand.
 */
export function findHeuristicFault(nodes: readonly Node[]): Fault | undefined {
  const goals = nodes.filter(({ isGoal }) => isGoal).map(({ id }) => id);
  if (goals.length === 0 || nodes.every(({ heuristic }) => heuristic === 0)) return undefined;
  const arrivals = nodes.map((): [from: number, cost: number][] => []);
  for (const { id, edges = [] } of nodes) {
    for (const { to, cost } of edges) arrivals[to.id].push([id, cost]);
  }
  const toGoal = distances(
    { starts: goals, successors: (id: number) => arrivals[id], keyRange: nodes.length },
    { maxStates: nodes.length },
  );
  for (const [id, cost] of toGoal) {
    const { heuristic, label, isGoal } = nodes[id];
    if (heuristic <= cost + ROUNDING * Math.max(1, cost)) continue;
    const truth = isGoal ? 'that is a goal' : `a goal can be reached from there at cost ${cost}`;
    return {
      kind: 'heuristic',
      message: `heuristic() gives ${heuristic} for ${label}, but ${truth}; it must never be above the cost left`,
    };
  }
  return undefined;
}
