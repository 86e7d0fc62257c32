/**
 * Iterative deepening: `iddfs`, and with a heuristic `idastar` (Korf, 1985). It makes depth-first
 * passes, each bounded by the least estimate that the one before left out. The first solution that a
 * pass meets is therefore a cheapest one.
 *
 * Preconditions: those of depth-first search. It is quick only if estimates take few different values,
 * since each value takes a pass.
 *
 * ```js
 * import { search } from '@puzzles/engine';
 *
 * const stairs = {
 *   start: 0,
 *   moves: () => [1, 2, 3],
 *   apply: (step, stride) => step + stride,
 *   isGoal: (step) => step === 7,
 *   heuristic: (step) => (step > 7 ? Infinity : Math.ceil((7 - step) / 3)),
 * };
 * console.log(search(stairs, { algorithm: 'idastar' }).moves); // => [ 1, 3, 3 ]
 * ```
 */
import type { Run, Walk } from '../run/run';
import type { DepthFirst } from './depth-first';

export function* deepening<S, M>(depthFirst: DepthFirst<S, M>, run: Run<S, M>): Walk {
  let bound = yield* depthFirst.examineStarts();
  while (bound < run.bestCost) {
    run.reached(bound);
    run.observer?.({ type: 'iteration', bound });
    if ((yield* depthFirst.pass(bound, bound)) === 'maxStates') return 'maxStates';
    if (run.bestCost <= bound) break;
    bound = depthFirst.nextBound;
  }
  return undefined;
}
