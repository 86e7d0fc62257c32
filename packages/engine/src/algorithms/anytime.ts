import { refuseInPlace, spaceOf } from '../forms/space';
import type { Limits } from '../options';
import type { CopyingProblem } from '../problem';
import type { Result, Solution } from '../result';
import { isGoal } from '../run/callbacks';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { Run } from '../run/run';
import { checkAnytimeOptions } from '../run/validate';
import { createKeyIds } from '../store/node-ids';
import { TwoOrders } from '../store/two-orders';
import { bestFirst } from './best-first';
import { SearchTree } from './search-tree';

/** When {@link searchAnytime} stops, and whom it tells of a solution. */
export interface AnytimeOptions<M = unknown> extends Limits {
  /** A solution that you already have, taken on trust. The search looks only for cheaper ones. */
  best?: Solution<M>;
  /** Called with each solution that is cheaper than all before it. */
  onSolution?: (solution: Solution<M>) => void;
}

/**
 * For when the proof may be out of reach: finds some solution early, then cheaper ones until a limit
 * stops it. The result is `solved` only if the lower bound has met the best solution. This is A*
 * that spends every other step on the path most likely to beat the best solution so far.
 *
 * Preconditions: `apply` makes new states, and the heuristic is never too high. Do not scale it up.
 *
 * ```js
 * import { searchAnytime } from '@puzzles/engine';
 *
 * const toll = (x, y) => 1 + ((x * x + 3 * y) % 7);
 * const city = {
 *   start: [0, 0],
 *   successors: ([x, y]) => [[[x + 1, y], toll(x + 1, y)], [[x, y + 1], toll(x, y + 1)]],
 *   isGoal: ([x, y]) => x === 50 && y === 50,
 *   heuristic: ([x, y]) => (x > 50 || y > 50 ? Infinity : 100 - x - y),
 * };
 * const { status, lowerBound, best } = searchAnytime(city, { maxNodes: 500 });
 * console.log(status, lowerBound < best.cost); // => stopped true
 * console.log(searchAnytime(city).status); // => solved
 * ```
 */
export function searchAnytime<S, M = S>(
  problem: CopyingProblem<S, M>,
  options: AnytimeOptions<M> = {},
): Result<M> {
  const space = spaceOf<S, M>(problem, ['isGoal']);
  refuseInPlace(space, 'searchAnytime');
  checkAnytimeOptions(options);
  const run = new Run<S, M>(new Meter(options), options);
  const walk = bestFirst(space, run, {
    tree: new SearchTree(space, createKeyIds(space.keyRange), true),
    frontier: new TwoOrders(run),
    isGoal: (state) => isGoal(space.rules, state),
  });
  return run.finish(drive(run, walk));
}
