/**
 * Whether `predecessors` mirrors the moves. One that is missing can make a bidirectional search miss
 * the shortest path, or every path. One too many can lead it down a path that does not exist.
 */
import { InputError } from '../errors';
import { checkedList } from '../forms/bad-values';
import type { Rules, Space } from '../forms/space';
import type { ReversibleProblem } from '../problem';
import { applyMove, keyOf } from '../run/callbacks';
import type { Meter } from '../run/meter';
import type { Walk } from '../run/run';
import { isValue } from '../store/ids';
import { KeyTable } from '../store/key-table';
import { shown, snapshotOf } from './snapshot';

export type Backwards<S> = Pick<ReversibleProblem<S, unknown>, 'predecessors'>;

/** A check that yields after each state that it makes, and throws an `InputError` at a mismatch. */
export type Steps<T = void> = Generator<void, T, void>;

/** Takes a check some steps further. */
export function* resume(check: Steps, steps: number, meter: Meter): Walk {
  for (let step = 0; step < steps && !check.next().done; step++) if (meter.tick()) yield 'poll';
  return undefined;
}

const labelOf = (state: unknown): string => shown(snapshotOf(state));

const mismatch = (state: unknown, cause: string): InputError =>
  new InputError(
    `predecessors() of ${labelOf(state)} ${cause}; it must list just the states, with no move or cost, from which one move leads to the given one`,
    'predecessors',
  );

const predecessorsOf = <S>(problem: Backwards<S>, state: S): Iterable<S> =>
  checkedList('predecessors', problem.predecessors(state));

/**
 * Whether `state` holds a number past 2^53. A check can stray that far where no search would, and
 * rounding then makes a move and its way back differ, so it blames no step of such a state.
 */
function isRounded(state: unknown): boolean {
  const parts = new Set([state]);
  for (const part of parts) {
    if (typeof part === 'number' && Math.abs(part) > Number.MAX_SAFE_INTEGER) return true;
    if (isValue(part)) for (const inner of Object.values(part)) parts.add(inner);
  }
  return false;
}

function* nextStates<S, M>(rules: Rules<S, M>, state: S): Generator<S, void, void> {
  for (const move of checkedList('moves', rules.moves(state))) yield applyMove(rules, state, move);
}

function* includes<S, M>(rules: Rules<S, M>, states: Iterable<S>, wanted: S): Steps<boolean> {
  const keys = new KeyTable();
  const id = keys.intern(keyOf(rules, wanted));
  for (const state of states) {
    if (keys.find(keyOf(rules, state)) === id) return true;
    yield;
  }
  return false;
}

/** `action`, with the predecessors of `state` blamed if a function of the problem's cannot take one. */
function* blaming<T>(state: unknown, action: Steps<T>): Steps<T> {
  try {
    return yield* action;
  } catch (error) {
    if (error instanceof InputError && error.field === 'predecessors') throw error;
    throw mismatch(state, `gave something that is no state (${String(error)})`);
  }
}

/** Checks that `from`, which has a move to `to`, is among the predecessors of `to`. */
export function* expectListed<S, M>(
  rules: Rules<S, M>,
  problem: Backwards<S>,
  from: S,
  to: S,
): Steps {
  if (yield* blaming(to, includes(rules, predecessorsOf(problem, to), from))) return;
  if (isRounded([from, to])) return;
  throw mismatch(to, `leaves out ${labelOf(from)}, though a move leads from there`);
}

/** Checks that a move leads from `from`, which is among the predecessors of `to`, to `to`. */
function* expectMove<S, M>(rules: Rules<S, M>, from: S, to: S): Steps {
  if (yield* blaming(to, includes(rules, nextStates(rules, from), to))) return;
  if (isRounded([from, to])) return;
  throw mismatch(to, `lists ${labelOf(from)}, though no move leads from there`);
}

/** Checks each step from a state to one of its `neighbours`, those nearest the `roots` first. */
function* outwards<S, M>(
  rules: Rules<S, M>,
  roots: readonly S[],
  neighbours: (state: S) => Iterable<S>,
  check: (state: S, neighbour: S) => Steps,
): Steps {
  const seen = new KeyTable();
  const queue: S[] = [];
  function visit(state: S): void {
    if (seen.intern(keyOf(rules, state)) === queue.length) queue.push(state);
  }

  roots.forEach(visit);
  for (const state of queue) {
    for (const neighbour of neighbours(state)) {
      yield* check(state, neighbour);
      visit(neighbour);
      yield;
    }
  }
}

/** {@link expectListed} for every move that a search could play. */
export function expectAllListed<S, M>(
  { rules, starts }: Space<S, M>,
  problem: Backwards<S>,
  isGoal: (state: S) => boolean,
): Steps {
  return outwards(
    rules,
    starts,
    (from) => (isGoal(from) ? [] : nextStates(rules, from)),
    (from, to) => expectListed(rules, problem, from, to),
  );
}

/** {@link expectMove} for every step of a way back from the `goals`. */
export function expectNoExtra<S, M>(
  rules: Rules<S, M>,
  problem: Backwards<S>,
  goals: readonly S[],
): Steps {
  return outwards(
    rules,
    goals,
    (to) => predecessorsOf(problem, to),
    (to, from) => expectMove(rules, from, to),
  );
}
