/** Calls of the user's functions, with their results checked. */
import { InputError } from '../errors';
import { badValue, isPromise, notSynchronous } from '../forms/bad-values';
import type { Rules } from '../forms/space';
import { valueText } from '../forms/value';
import type { ObservedNode } from '../options';
import { quote } from '../solver/wording';
import { isValue, type Identity } from '../store/ids';

type Keyed<S> = Pick<Rules<S, unknown>, 'key'>;

/** The key of `state`, or the state itself if the problem has no `key`. */
export function keyOf<S>(rules: Keyed<S>, state: S): Identity {
  const key: unknown = rules.key === undefined ? state : rules.key(state);
  if (typeof key === 'number' ? key === key : typeof key === 'string') return key as Identity;
  return rareKey(rules, key);
}

function rareKey<S>(rules: Keyed<S>, key: unknown): Identity {
  if (typeof key === 'bigint' || typeof key === 'boolean') return key as Identity;
  if (rules.key !== undefined) {
    throw badValue('key', key, 'return a string, a number or a bigint');
  }
  if (typeof key === 'object' || typeof key === 'symbol') return key as Identity;
  throw new InputError(
    `a state is ${quote(key)}; set start, and make apply() return the next state`,
    'key',
  );
}

export function costOf<S, M>(rules: Rules<S, M>, state: S, move: M): number {
  if (rules.cost === undefined) return 1;
  const cost: unknown = rules.cost(state, move);
  if (typeof cost === 'number' && cost >= 0) return cost;
  throw badValue('cost', cost, 'return a number that is 0 or more');
}

export function heuristicOf<S, M>(rules: Rules<S, M>, state: S): number {
  if (rules.heuristic === undefined) return 0;
  const bound: unknown = rules.heuristic(state);
  return typeof bound === 'number' && bound >= 0 ? bound : rareBound(bound);
}

function rareBound(bound: unknown): number {
  if (typeof bound === 'number' && bound < 0) return 0;
  throw badValue(
    'heuristic',
    bound,
    'return a lower bound: 0 if none is known, Infinity for a dead end',
  );
}

/** The state after `move`. In place, that is `state` itself, changed. */
export function applyMove<S, M>(rules: Pick<Rules<S, M>, 'apply' | 'undo'>, state: S, move: M): S {
  const next = rules.apply(state, move);
  if (typeof next === 'object' && next instanceof Promise) throw notSynchronous('apply');
  return rules.undo === undefined ? next : state;
}

export function undoMove<S, M>(rules: Rules<S, M>, state: S, move: M): void {
  if (rules.undo === undefined) return;
  // eslint-disable-next-line @typescript-eslint/no-confusing-void-expression -- It may be a promise.
  const result: unknown = rules.undo(state, move);
  if (typeof result === 'object' && result instanceof Promise) throw notSynchronous('undo');
}

export function isGoal<S>(rules: Pick<Rules<S, unknown>, 'isGoal'>, state: S): boolean {
  const answer: unknown = rules.isGoal(state);
  return answer !== false && isYes(answer);
}

/** Any truthy answer is a yes, but a promise, which is truthy whatever it will say. */
function isYes(answer: unknown): boolean {
  if (isPromise(answer)) throw notSynchronous('isGoal');
  return Boolean(answer);
}

/**
 * Whether the problem says that `move` only takes back `last`, which was played in `previous`. Only
 * `true` says so: a function that answers anything else may be a helper that shares the name.
 */
export function isUndoing<S, M>(rules: Rules<S, M>, move: M, last: M, previous: S): boolean {
  return rules.undoes !== undefined && rules.undoes(move, last, previous) === true;
}

/** A node as an observer sees it. */
export function observed<S, M>(
  rules: Pick<Rules<S, M>, 'key' | 'undo'>,
  state: S,
  cost: number,
): ObservedNode<S> {
  if (rules.undo !== undefined && rules.key === undefined) return { state, key: undefined, cost };
  const key = keyOf(rules, state);
  return { state, key: isValue(key) ? valueText(key) : key, cost };
}
