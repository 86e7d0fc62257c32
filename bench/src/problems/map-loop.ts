import type { Problem } from '@puzzles/engine';

/** The breadth-first search that anyone would write: a queue, and a `Map` of parents. */
export function mapLoop<S, M>(problem: Problem<S, M>): number {
  const parents = new Map<S, S | undefined>([[problem.start, undefined]]);
  const queue = [problem.start];
  for (const state of queue) {
    if (problem.isGoal(state)) break;
    for (const move of problem.moves(state)) {
      const next = problem.apply(state, move);
      if (parents.has(next)) continue;
      parents.set(next, state);
      queue.push(next);
    }
  }
  return parents.size;
}
