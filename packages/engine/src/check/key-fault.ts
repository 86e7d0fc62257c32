import type { Fault } from './fault';
import type { CheckedNode } from './node';

type Node = CheckedNode<unknown, unknown>;

/** By the id of a next state's key: the cheapest move there. A move that keeps the key is of no use. */
function cheapestEdges({ edges = [], keyId }: Node): Map<number, { to: Node; cost: number }> {
  const cheapest = new Map<number, { to: Node; cost: number }>();
  for (const edge of edges) {
    const known = cheapest.get(edge.to.keyId);
    if (edge.to.keyId !== keyId && (!known || edge.cost < known.cost))
      cheapest.set(edge.to.keyId, edge);
  }
  return cheapest;
}

/** A move of `one` that `other` cannot match, in words. */
function unmatchedMove(one: Node, other: Node): string | undefined {
  const theirs = cheapestEdges(other);
  for (const [keyId, { to, cost }] of cheapestEdges(one)) {
    if (cost < (theirs.get(keyId)?.cost ?? Infinity))
      return `a move to ${to.label} at cost ${cost}`;
  }
  return undefined;
}

function difference(one: Node, other: Node): string | undefined {
  if (one.isGoal !== other.isGoal) return `only the ${one.isGoal ? 'first' : 'second'} is a goal`;
  const first = unmatchedMove(one, other);
  if (first) return `only the first has ${first}`;
  const second = unmatchedMove(other, one);
  return second && `only the second has ${second}`;
}

/**
 * Looks for two states with one key that behave differently. They behave alike if both or neither is
 * a goal, and their moves lead to the same keys at the same costs. If that holds for all states, then
 * by induction on the moves left, either of them can stand for the other.
 */
export function findKeyFault(nodes: readonly Node[]): Fault | undefined {
  const firstWithKey = new Map<number, Node>();
  const firstExpanded = new Map<number, Node>();
  for (const node of nodes) {
    if (!firstWithKey.has(node.keyId)) firstWithKey.set(node.keyId, node);
    if (node.edges && !firstExpanded.has(node.keyId)) firstExpanded.set(node.keyId, node);
    const first = firstWithKey.get(node.keyId) as Node;
    const twin = first.isGoal === node.isGoal ? node.edges && firstExpanded.get(node.keyId) : first;
    const how = twin && twin !== node && difference(twin, node);
    if (!how) continue;
    return {
      kind: 'key',
      message:
        `${twin.label} and ${node.label} have the same key, but ${how}; ` +
        'a key must hold all that decides the moves, their costs and the goal',
    };
  }
  return undefined;
}
