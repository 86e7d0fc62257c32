/** Calls of the user's functions, with their results checked. */
import { InputError } from '../errors';
import type { Key, Problem, StateSpace } from '../problem';
import type { Solution } from '../result';
import { show } from './show';

type Keyed<S> = Pick<StateSpace<S, unknown>, 'key'>;

/**
 * The same problem in the one shape that the hot loops are compiled for. V8 can give each object
 * that is built by spreading a shape of its own, which doubles the time of an in-place search. A
 * problem with anything else for `this` to reach is left as it is.
 */
export function inOneShape<P extends object>(problem: P): P {
  const { start, moves, apply, undo, isGoal, key, cost, heuristic } = problem as Record<
    string,
    unknown
  >;
  const copy = { start, moves, apply, undo, isGoal, key, cost, heuristic };
  const isPlain = Object.getPrototypeOf(problem) === Object.prototype;
  return isPlain && Reflect.ownKeys(problem).every((name) => name in copy) ? (copy as P) : problem;
}

export function keyOf<S>(problem: Keyed<S>, state: S): Key {
  const key: unknown = problem.key === undefined ? state : problem.key(state);
  if (typeof key === 'number' ? key === key : typeof key === 'string') return key as Key;
  return rareKey(problem, key);
}

function rareKey<S>(problem: Keyed<S>, key: unknown): Key {
  if (typeof key === 'bigint' || typeof key === 'boolean') return key as Key;
  if (problem.key) {
    throw new InputError(
      `key() returned ${show(key)}; return a string, a number or a bigint`,
      'key',
    );
  }
  if (key === null || typeof key === 'symbol') return key as unknown as Key;
  throw new InputError(
    typeof key === 'object' || typeof key === 'function'
      ? 'a state is an object, so the problem needs a key(state) that returns a string, a number ' +
          'or a bigint, such as JSON.stringify(state)'
      : `a state is ${show(key)}; set start, and make apply() return the next state`,
    'key',
  );
}

export function costOf<S, M>(problem: Pick<StateSpace<S, M>, 'cost'>, state: S, move: M): number {
  if (problem.cost === undefined) return 1;
  const cost: unknown = problem.cost(state, move);
  if (typeof cost === 'number' && cost >= 0) return cost;
  throw new InputError(`cost() returned ${show(cost)}; return a number that is 0 or more`, 'cost');
}

export function heuristicOf<S, M>(problem: StateSpace<S, M>, state: S): number {
  if (problem.heuristic === undefined) return 0;
  const bound: unknown = problem.heuristic(state);
  if (typeof bound === 'number' && bound >= 0) return bound;
  if (typeof bound === 'number' && bound < 0) return 0;
  throw new InputError(
    `heuristic() returned ${show(bound)}; return a lower bound: 0 if none is known, Infinity for a dead end`,
    'heuristic',
  );
}

/** The moves along a path of keys from the start, given the cost of the move into each. */
export function retrace<S, M>(
  problem: Omit<Problem<S, M>, 'isGoal'>,
  path: Key[],
  costs?: number[],
): Solution<M> {
  const solution: Solution<M> = { cost: 0, moves: [] };
  let state = problem.start;
  const follow = (key: Key, cost: number): S => {
    for (const move of problem.moves(state)) {
      if (costOf(problem, state, move) !== cost) continue;
      const next = problem.apply(state, move);
      if (keyOf(problem, next) !== key) continue;
      solution.moves.push(move);
      solution.cost += cost;
      return next;
    }
    throw new InputError(
      `no move leads from ${show(keyOf(problem, state))} to ${show(key)}, though the search went ` +
        'that way; apply() must not change its argument, and any predecessors() must mirror moves()',
    );
  };
  for (let step = 1; step < path.length; step++) state = follow(path[step], costs?.[step] ?? 1);
  return solution;
}
