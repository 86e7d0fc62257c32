/**
 * Depth-first branch and bound, `dfs`: one pass with no bound, which drops every path that cannot
 * beat the best solution so far. It does not stop at the first solution, so its answer is exact.
 *
 * Preconditions: those of depth-first search. On an endless space it needs a limit or a known
 * solution (`best`), or it may follow one path for ever.
 *
 * ```js
 * import { search } from '@puzzles/engine';
 *
 * const change = {
 *   start: 6,
 *   moves: (owed) => [4, 3, 1].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 * };
 * console.log(search(change, { algorithm: 'dfs' }).moves); // => [ 3, 3 ]
 * ```
 */
import type { Run, Walk } from '../run/run';
import type { DepthFirst } from './depth-first';

export function* branchAndBound<S, M>(depthFirst: DepthFirst<S, M>, run: Run<S, M>): Walk {
  const least = yield* depthFirst.examineStarts();
  if (least >= run.bestCost) return undefined;
  run.reached(least);
  return yield* depthFirst.pass(Infinity, least);
}
