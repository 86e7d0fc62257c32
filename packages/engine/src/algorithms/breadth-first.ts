/**
 * Breadth-first search, `bfs`: all the states one move from the start, then all those two moves away,
 * and so on. It tests each state as it is made, which saves most of the last layer.
 *
 * Preconditions: `apply` makes new states, and every move costs 1.
 *
 * ```js
 * import { search } from '@puzzles/engine';
 *
 * const doubling = {
 *   start: 1,
 *   moves: () => ['+1', '*2'],
 *   apply: (n, move) => (move === '+1' ? n + 1 : n * 2),
 *   isGoal: (n) => n === 10,
 * };
 * console.log(search(doubling, { algorithm: 'bfs' }).moves.join(' ')); // => +1 *2 +1 *2
 * ```
 */
import { solutionOf, type Space } from '../forms/space';
import { isGoal } from '../run/callbacks';
import { retrace } from '../run/retrace';
import type { Run, Walk } from '../run/run';
import type { NodeIds } from '../store/ids';
import { Layers } from './layers';

export function* breadthFirst<S, M>(space: Space<S, M>, run: Run<S, M>, ids: NodeIds): Walk {
  const { rules, starts } = space;
  const layers = new Layers(rules, run, ids);
  for (const [index, start] of starts.entries()) {
    if (index > 0 && run.meter.tick()) yield 'poll';
    layers.addRoot(start);
    if (!run.meter.hold(ids.size)) return 'maxStates';
    if (isGoal(rules, start)) run.found(0, () => solutionOf(space, index, [], 0));
  }

  const isTarget = (state: S): boolean => isGoal(rules, state);
  while (layers.states.length > 0 && layers.depth + 1 < run.bestCost) {
    const cost = layers.depth + 1;
    run.reached(cost);
    const interruption = yield* layers.advance(isTarget);
    if (interruption === undefined) continue;
    if (interruption === 'maxStates') return interruption;
    if (interruption === 'maxDepth') run.cut(cost);
    else run.found(cost, () => retrace(space, layers.pathTo(interruption)));
    break;
  }
  return undefined;
}
