import type { InPlaceProblem, Problem } from '../problem';
import type { Run, Walk } from '../run/run';
import { DepthFirst, type DepthFirstMode } from './depth-first';

/**
 * `dfs`, `iddfs` and `idastar`. The first is one unbounded pass that prunes by the best solution so
 * far. The others are `iterative`: each pass is bounded by the least estimate that the one before
 * left out, so the first solution that they meet is a cheapest one.
 */
export function* deepening<S, M>(
  problem: Problem<S, M> | InPlaceProblem<S, M>,
  run: Run<S, M>,
  mode: DepthFirstMode & { iterative: boolean },
): Walk {
  const passes = new DepthFirst(problem, run, mode);
  if (problem.isGoal(problem.start)) run.found(0, () => ({ cost: 0, moves: [] }));

  for (let bound = passes.estimate(problem.start); bound < run.bestCost; bound = passes.nextBound) {
    run.reached(bound);
    if (mode.iterative) run.observer?.({ type: 'iteration', bound });
    yield 'poll';
    passes.begin(mode.iterative ? bound : Infinity, bound);
    try {
      for (let event = passes.advance(); event !== 'done'; event = passes.advance()) {
        if (event === 'maxStates') return event;
        yield event;
      }
    } finally {
      passes.unwind();
    }
    if (!mode.iterative || run.bestCost <= bound) break;
  }
  return undefined;
}
