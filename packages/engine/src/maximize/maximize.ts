import { InputError } from '../errors';
import { checkFunctions } from '../forms/members';
import { keyRangeOf, startsOf } from '../forms/shared-names';
import type { Limits } from '../options';
import type { Stats, StopReason } from '../result';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { checkLimits } from '../run/validate';
import type { RewardPath, RewardProblem } from './problem';
import { RewardSearch } from './reward-search';

/**
 * How {@link maximize} ended. `solved` is the proved maximum, and `unsolvable` proves that no goal can
 * be reached. If a limit `stopped` it, no path is worth more than `upperBound`.
 */
export type Maximum<M> = { stats: Stats } & (
  | ({ status: 'solved' } & RewardPath<M>)
  | { status: 'unsolvable' }
  | { status: 'stopped'; reason: StopReason; upperBound: number; best?: RewardPath<M> }
);

function checkRewardProblem(problem: object): void {
  checkFunctions(problem, ['moves', 'apply', 'reward'], ['isGoal', 'key', 'bound']);
  if (startsOf(problem)) {
    throw new InputError(
      'maximize takes one start; for several starts, make the choice of one a first move',
      'starts',
    );
  }
  if (Reflect.get(problem, 'undo') !== undefined) {
    throw new InputError(
      'maximize cannot work in place; drop undo() and make apply() return a new state',
      'undo',
    );
  }
}

/**
 * Finds the path from `problem.start` with the greatest total reward, or stops at a limit with true
 * bounds. Throws an `InputError` that shows a cycle, if it meets one.
 *
 * ```js
 * import { maximize } from '@puzzles/engine';
 *
 * const prices = { 1: 1, 2: 5, 3: 8, 4: 9 }; // Of a piece of rod, by its length.
 * const { value, moves } = maximize({
 *   start: 7,
 *   moves: (rod) => [1, 2, 3, 4].filter((piece) => piece <= rod),
 *   apply: (rod, piece) => rod - piece,
 *   reward: (rod, piece) => prices[piece],
 * });
 * console.log(value, moves); // => 18 [ 2, 2, 3 ]
 * ```
 */
export function maximize<S, M>(problem: RewardProblem<S, M>, limits: Limits = {}): Maximum<M> {
  checkRewardProblem(problem);
  checkLimits(limits);
  const meter = new Meter(limits);
  const search = new RewardSearch(problem, meter, keyRangeOf(problem));
  const reason = drive(search, search.walk()) ?? (search.wasCut ? 'maxDepth' : undefined);

  const { upperBound, best } = search.findings();
  const stats = meter.stats();
  if (reason && upperBound > (best?.value ?? -Infinity))
    return { status: 'stopped', reason, upperBound, ...(best && { best }), stats };
  return best ? { status: 'solved', ...best, stats } : { status: 'unsolvable', stats };
}
