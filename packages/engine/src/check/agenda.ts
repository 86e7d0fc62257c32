import { Heap } from '../store/heap';
import type { CheckedNode } from './node';

/** In place, a change of queue is a long walk, so each queue keeps its turn for this many nodes. */
const TURN = 32;

/**
 * The nodes that are still to be expanded. Faults hide in different places, so three queues take turns:
 *
 * - the states nearest the start;
 * - those with the least heuristic, since only a way to a goal can show that it is too high;
 * - *twins*: states that share a key with an earlier one, which a search would never expand.
 */
export class Agenda<S, M> {
  private readonly queues = [new Heap(), new Heap(), new Heap()];
  private taken = 0;

  constructor(
    private readonly nodes: readonly CheckedNode<S, M>[],
    private readonly hasHeuristic: boolean,
  ) {}

  add({ id, depth, heuristic }: CheckedNode<S, M>, isTwin: boolean): void {
    const [nearStart, nearGoal, twins] = this.queues;
    (isTwin ? twins : nearStart).push(id, depth, -id);
    if (this.hasHeuristic && !isTwin) nearGoal.push(id, heuristic, -id);
  }

  next(): CheckedNode<S, M> | undefined {
    const { queues, nodes } = this;
    const turn = Math.floor(this.taken++ / TURN);
    for (let offset = 0; offset < queues.length; offset++) {
      const queue = queues[(turn + offset) % queues.length];
      while (queue.size > 0) {
        const node = nodes[queue.pop()];
        if (!node.edges) return node;
      }
    }
    return undefined;
  }
}
