import type { Problem } from '../problem';
import { retrace } from '../run/callbacks';
import type { Run, Walk } from '../run/run';
import { Layers } from './layers';

/** `bfs`, for unit costs. It tests states as they are made, which saves most of the last layer. */
export function* breadthFirst<S, M>(problem: Problem<S, M>, run: Run<S, M>, merge: boolean): Walk {
  const layers = new Layers(problem, run, merge);
  const isGoal = (state: S): boolean => problem.isGoal(state);
  layers.addRoot(problem.start);
  run.meter.hold(1);
  if (isGoal(problem.start)) run.found(0, () => ({ cost: 0, moves: [] }));

  while (layers.states.length > 0 && layers.depth + 1 < run.bestCost) {
    const cost = layers.depth + 1;
    run.reached(cost);
    const interruption = yield* layers.advance(isGoal);
    if (interruption === undefined) continue;
    if (interruption === 'maxStates') return interruption;
    if (interruption === 'maxDepth') run.cut(cost);
    else run.found(cost, () => retrace(problem, layers.tree.pathTo(interruption)));
    break;
  }
  return undefined;
}
