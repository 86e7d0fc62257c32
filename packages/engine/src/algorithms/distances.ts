import { refuseInPlace, spaceOf, type Space } from '../forms/space';
import type { Limits } from '../options';
import type { Graph } from '../problem';
import type { Solution, Stats } from '../result';
import { keyOf } from '../run/callbacks';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { overflowError, Run } from '../run/run';
import { checkLimits } from '../run/validate';
import { Buckets } from '../store/buckets';
import { NONE } from '../store/ids';
import { createKeyIds } from '../store/node-ids';
import { bestFirst } from './best-first';
import { SearchTree } from './search-tree';

/** The least cost of every reachable state. Iterating gives each with its cost, the nearest first. */
export interface Distances<S, M> extends Iterable<[state: S, cost: number]> {
  /** How many states can be reached, the starts among them. */
  readonly size: number;
  /** The least cost from a start to `state`; `undefined` always means that it cannot be reached. */
  get(state: S): number | undefined;
  /** A cheapest way from a start to `state`, if it can be reached. */
  pathTo(state: S): Solution<M> | undefined;
  readonly stats: Stats;
}

/** {@link distances}, for a space that is checked and under a meter that may be running already. */
export function survey<S, M>(space: Space<S, M>, meter: Meter): Distances<S, M> {
  const run = new Run<S, M>(meter);
  const ids = createKeyIds(space.keyRange);
  const tree = new SearchTree(space, ids, false);
  /** By trail: the state at its end. None is a goal, so the search goes everywhere. */
  const states: S[] = [];
  function isGoal(state: S): boolean {
    states.push(state);
    return false;
  }
  const reason = drive(run, bestFirst(space, run, { tree, frontier: new Buckets(), isGoal }));
  if (reason) throw run.limitError(reason);
  if (run.cutCost < Infinity) throw run.limitError('maxDepth');

  // Each path to a node is cheaper than those before it, so the last one stays.
  const cheapest = new Int32Array(ids.size).fill(NONE);
  for (let trail = 0; trail < tree.size; trail++) cheapest[tree.lastNode(trail)] = trail;
  if (cheapest.includes(NONE)) throw overflowError();

  function trailTo(state: S): number {
    const node = ids.find(keyOf(space.rules, state));
    return node === NONE ? NONE : cheapest[node];
  }

  return {
    size: ids.size,
    stats: meter.stats(),
    get(state) {
      const trail = trailTo(state);
      return trail === NONE ? undefined : tree.cost(trail);
    },
    pathTo(state) {
      const trail = trailTo(state);
      return trail === NONE ? undefined : tree.solutionAlong(trail);
    },
    *[Symbol.iterator]() {
      const nearestFirst = cheapest.toSorted((a, b) => tree.cost(a) - tree.cost(b) || a - b);
      for (const trail of nearestFirst) yield [states[trail], tree.cost(trail)];
    },
  };
}

/**
 * The least cost of every reachable state, and the way there: Dijkstra's algorithm, run to its end.
 * It ignores `isGoal` and `heuristic`. If a limit stops it, it throws a `LimitError`.
 *
 * Preconditions: `apply` makes new states, and the reachable ones fit in `maxStates`.
 *
 * ```js
 * import { distances } from '@puzzles/engine';
 *
 * const roads = { A: { B: 1, C: 5 }, B: { C: 2 }, C: {}, D: { A: 1 } };
 * const fromA = distances({ start: 'A', successors: (town) => Object.entries(roads[town]) });
 * console.log(fromA.size, fromA.get('C'), fromA.get('D')); // => 3 3 undefined
 * console.log(fromA.pathTo('C').moves); // => [ 'B', 'C' ]
 * ```
 */
export function distances<S, M = S>(graph: Graph<S, M>, limits: Limits = {}): Distances<S, M> {
  const space = spaceOf<S, M>(graph, []);
  refuseInPlace(space, 'distances');
  checkLimits(limits);
  return survey(space, new Meter(limits));
}
