/** The graph of all cheapest paths, and how to count and list them without a step wasted. */
import { InputError } from '../errors';

/** A state, reached at a cost, with the last move of every path that reaches it at that cost. */
export interface PathNode<S, M> {
  state: S;
  cost: number;
  arrivals: { from: PathNode<S, M>; move: M }[];
  /** Set if paths also begin here. */
  startIndex: number | undefined;
}

/**
 * For each node that lies on a path to one of `goals`, how many paths lead to it. A node comes after
 * all those before it on a path. Throws an `InputError` if they form a cycle.
 */
export function countPaths<S, M>(goals: readonly PathNode<S, M>[]): Map<PathNode<S, M>, bigint> {
  const counts = new Map<PathNode<S, M>, bigint>();
  const onStack = new Set<PathNode<S, M>>();
  const stack: { node: PathNode<S, M>; next: number; sum: bigint }[] = [];
  const push = (node: PathNode<S, M>): void => {
    if (onStack.has(node)) {
      throw new InputError(
        'a cycle of zero-cost moves makes the cheapest solutions endless; give one of them a cost',
        'cost',
      );
    }
    onStack.add(node);
    stack.push({ node, next: 0, sum: node.startIndex === undefined ? 0n : 1n });
  };

  for (const goal of goals) {
    push(goal);
    while (stack.length > 0) {
      const top = stack[stack.length - 1];
      const from = top.node.arrivals.at(top.next)?.from;
      const count = from && counts.get(from);
      if (!from) {
        counts.set(top.node, top.sum);
        onStack.delete(top.node);
        stack.pop();
      } else if (count === undefined) {
        push(from);
      } else {
        top.sum += count;
        top.next++;
      }
    }
  }
  return counts;
}

/**
 * Every path to `goal`, found by walking back from it. The first is the way that the search first
 * came, which has no cycle even if others do.
 */
export function* listPaths<S, M>(
  goal: PathNode<S, M>,
): Generator<{ startIndex: number; moves: M[] }, void, void> {
  const stack = [{ node: goal, next: 0 }];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    const { startIndex, arrivals } = top.node;
    if (startIndex !== undefined && top.next === 0) {
      const moves = stack.slice(0, -1).map(({ node, next }) => node.arrivals[next - 1].move);
      yield { startIndex, moves: moves.reverse() };
    }
    const from = arrivals.at(top.next++)?.from;
    if (from) stack.push({ node: from, next: 0 });
    else stack.pop();
  }
}
