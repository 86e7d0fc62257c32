/** A problem for `maximize`, and the calls of its own two functions, with their results checked. */
import { InputError } from '../errors';
import { badValue } from '../forms/bad-values';
import type { Problem } from '../problem';

/** A space with no cycle, whose moves earn rewards. */
export interface RewardProblem<S, M> extends Pick<
  Problem<S, M>,
  'start' | 'moves' | 'apply' | 'key' | 'keyRange'
> {
  /** What playing `move` in `state` earns. It may be negative, and `-Infinity` bars the move. */
  reward(state: S, move: M): number;
  /** Whether a path may end at `state`; it may also go on. Default: whether there is no move. */
  isGoal?(state: S): boolean;
  /** Never below the reward still to be had from `state`. `-Infinity` marks a dead end. */
  bound?(state: S): number;
}

/** Moves from the start to where a path may end, and the sum of their rewards. */
export interface RewardPath<M> {
  value: number;
  moves: M[];
}

export function rewardOf<S, M>(problem: RewardProblem<S, M>, state: S, move: M): number {
  const reward: unknown = problem.reward(state, move);
  if (typeof reward === 'number' && reward < Infinity) return reward;
  throw badValue('reward', reward, 'return a finite number, or -Infinity to bar the move');
}

export function boundOf<S, M>(problem: RewardProblem<S, M>, state: S): number {
  if (problem.bound === undefined) return Infinity;
  const bound: unknown = problem.bound(state);
  if (typeof bound === 'number' && bound === bound) return bound;
  throw badValue(
    'bound',
    bound,
    'return an upper bound: Infinity if none is known, -Infinity for a dead end',
  );
}

/** The sum of two finite rewards. An infinite one would pass for a dead end, or for no bound. */
export function sumOf(reward: number, more: number): number {
  const sum = reward + more;
  if (Number.isFinite(sum)) return sum;
  throw new InputError(
    'the rewards along a path add up to more than a number can hold; scale them down, and bar a ' +
      'move with a reward of -Infinity',
    'reward',
  );
}
