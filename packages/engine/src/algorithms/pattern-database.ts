/**
 * Pattern databases (Culberson and Schaeffer, 1998). An *abstract problem* is a problem with some of
 * its detail left out, such as all but five tiles of a sliding puzzle. Its costs are lower bounds on
 * the real ones, and it is small enough to solve for every state at once, outwards from its goals.
 */
import { checkReversible } from '../check/reversible';
import { InputError } from '../errors';
import { checkGoals } from '../forms/members';
import { ignoredNames, wrongShape } from '../forms/shared-names';
import { refuseInPlace, spaceOf, type Space } from '../forms/space';
import type { Limits } from '../options';
import type { Problem, SuccessorProblem } from '../problem';
import type { Stats } from '../result';
import { keyOf } from '../run/callbacks';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { overflowError, Run } from '../run/run';
import { checkLimits } from '../run/validate';
import { CostTable } from '../store/cost-table';
import { inRange } from '../store/range-table';
import { sortRoughly } from '../store/sort-roughly';
import { survey } from './distances';
import { FlatDijkstra } from './flat-dijkstra';

/** A simpler problem, whose costs are to be the heuristic of a real one. */
export type AbstractProblem<S, M = S> = (
  | Omit<Problem<S, M>, 'start' | 'isGoal' | 'heuristic'>
  | Omit<SuccessorProblem<S>, 'start' | 'isGoal' | 'heuristic'>
) & {
  /** Every abstract goal. */
  goals: Iterable<S>;
  /**
   * Says that the moves are written backwards: each leads to a state from which a real move comes
   * here. Without it, every move must have an opposite of the same cost.
   */
  backwards?: boolean;
};

/** The least cost from every state of an {@link AbstractProblem} to a goal. */
export interface PatternDatabase<S> {
  /** How many states can reach a goal. */
  readonly size: number;
  /** The least cost from `state` to a goal, or `Infinity` if there is no way. */
  get(state: S): number;
  readonly stats: Stats;
}

/** The pattern database of a problem that has a `keyRange`. */
export interface FlatPatternDatabase<S> extends PatternDatabase<S> {
  /**
   * The costs by key, for a heuristic that must be quick. If all are whole numbers below 255 it holds
   * bytes, with 255 where there is no way. Otherwise it holds floats, with `Infinity` there.
   */
  readonly table: Uint8Array | Float64Array;
}

/** A gigabyte, at a byte a key. */
const MAX_KEY_RANGE = 2 ** 30;

function hashedDatabase<S, M>(space: Space<S, M>, meter: Meter): PatternDatabase<S> {
  const found = survey(space, meter);
  return { size: found.size, stats: found.stats, get: (state) => found.get(state) ?? Infinity };
}

function flatDatabase<S, M>(
  space: Space<S, M>,
  keyRange: number,
  meter: Meter,
): FlatPatternDatabase<S> {
  if (keyRange > MAX_KEY_RANGE) {
    throw new InputError(
      `a pattern database has a place for every key, so keyRange must be 2^30 or less, not ${keyRange}`,
      'keyRange',
    );
  }
  if (meter.maxDepth < Infinity) {
    throw new InputError('a flat table keeps no paths, so it cannot honour maxDepth', 'maxDepth');
  }
  const run = new Run<S, M>(meter);
  const table = new CostTable(keyRange);
  const dijkstra = new FlatDijkstra(space, run, {
    keyRange,
    table,
    // A move seldom changes much of a key, so in this order most look-ups hit the processor's cache.
    arrange: (level) =>
      sortRoughly(level, (state) => keyOf(space.rules, state) as number, keyRange),
  });
  const reason = drive(run, dijkstra.walk());
  if (reason) throw run.limitError(reason);
  if (run.hasOverflowed) throw overflowError();
  return {
    size: meter.expanded,
    stats: meter.stats(),
    get: (state) => table.get(inRange(keyOf(space.rules, state), keyRange)),
    table: table.costs,
  };
}

/**
 * Solves an abstract problem for every state, to give a real problem its heuristic. With a
 * `keyRange` the result is a flat table, mostly of a byte a key. If a limit stops it, it throws a
 * `LimitError`.
 *
 * Preconditions: every real move is an abstract move that costs no more, or leaves the abstract state
 * as it is; and every real goal is an abstract goal.
 *
 * ```js
 * import { patternDatabase, search } from '@puzzles/engine';
 *
 * const flip = (stack, n) => [...stack.slice(0, n).reverse(), ...stack.slice(n)];
 * const rules = { moves: () => [2, 3, 4, 5, 6, 7], apply: flip };
 * const blur = (stack) => stack.map((size) => Math.max(size, 3)); // The small pancakes look alike.
 * const database = patternDatabase({ ...rules, goals: [blur([1, 2, 3, 4, 5, 6, 7])] });
 *
 * const result = search({
 *   ...rules,
 *   start: [1, 3, 7, 5, 2, 6, 4],
 *   isGoal: (stack) => stack.every((size, index) => size === index + 1),
 *   heuristic: (stack) => database.get(blur(stack)),
 * });
 * console.log(database.size, result.cost); // => 840 8
 * ```
 */
export function patternDatabase<S, M = S>(
  problem: AbstractProblem<S, M> & { keyRange: number },
  limits?: Limits,
): FlatPatternDatabase<S>;
/** Without a `keyRange`, it holds every state, and `maxStates` limits their number. */
export function patternDatabase<S, M = S>(
  problem: AbstractProblem<S, M>,
  limits?: Limits,
): PatternDatabase<S>;
export function patternDatabase<S, M = S>(
  problem: AbstractProblem<S, M>,
  limits: Limits = {},
): PatternDatabase<S> {
  const space = spaceOf<S, M>(problem, []);
  refuseInPlace(space, 'patternDatabase');
  if (ignoredNames(problem).includes('keyRange')) throw wrongShape(problem, 'keyRange');
  checkLimits(limits);
  space.starts = [...checkGoals(problem)];
  const meter = new Meter(limits);
  if (!problem.backwards) checkReversible(space, meter);
  const { keyRange } = space;
  return keyRange === undefined
    ? hashedDatabase(space, meter)
    : flatDatabase(space, keyRange, meter);
}
