import { bestFirst } from './algorithms/best-first';
import { branchAndBound } from './algorithms/branch-and-bound';
import { breadthFirst } from './algorithms/breadth-first';
import { deepening } from './algorithms/deepening';
import { DepthFirst } from './algorithms/depth-first';
import { flatDijkstra } from './algorithms/flat-dijkstra';
import { SearchTree } from './algorithms/search-tree';
import { InputError } from './errors';
import { refuseCosts, refuseInPlace, spaceOf, usersObserver, type Space } from './forms/space';
import { isDepthFirst, type Algorithm, type SearchOptions } from './options';
import type { AnyProblem } from './problem';
import type { AnyArgument } from './problem-argument';
import type { Result } from './result';
import { isGoal } from './run/callbacks';
import { createDriver } from './run/driver';
import { Meter } from './run/meter';
import { Run, type Walk } from './run/run';
import { checkPair, checkSearchOptions } from './run/validate';
import { quote } from './solver/wording';
import { Buckets } from './store/buckets';
import { Heap } from './store/heap';
import { isValue } from './store/ids';
import { createKeyIds, MAX_TABLE_RANGE, UnmergedIds } from './store/node-ids';

/** A search that its caller advances. */
export interface Search<M> {
  /** Expands at most `nodes` states (default 1). Returns the result once there is one. */
  step(nodes?: number): Result<M> | undefined;
}

/** How long `searchAsync` works before it lets other tasks run. */
const SLICE_MS = 8;

function defaultAlgorithm<S, M>({ rules }: Space<S, M>): Algorithm {
  if (rules.undo) return 'idastar';
  if (rules.heuristic) return 'astar';
  return rules.cost ? 'dijkstra' : 'bfs';
}

/**
 * Buckets are faster than a heap, but break ties in another order. That costs A* many nodes, and
 * would change the moves that a problem with plain keys has always been given.
 */
function mayUseBuckets<S, M>({ rules, starts, keyRange }: Space<S, M>): boolean {
  return keyRange !== undefined || (rules.key === undefined && isValue(starts[0]));
}

function createWalk<S, M>(
  space: Space<S, M>,
  run: Run<S, M>,
  { algorithm = defaultAlgorithm(space), memo = 'exact' }: SearchOptions<S, M>,
): Walk {
  checkPair(algorithm, memo);
  if (algorithm === 'bfs' || algorithm === 'iddfs') refuseCosts(space, algorithm);
  if (isDepthFirst(algorithm)) {
    const depthFirst = new DepthFirst(space, run, { informed: algorithm !== 'iddfs', memo });
    return algorithm === 'dfs' ? branchAndBound(depthFirst, run) : deepening(depthFirst, run);
  }
  refuseInPlace(space, algorithm);
  const { keyRange, rules } = space;
  const needsPaths = run.observer !== undefined || run.meter.maxDepth < Infinity;
  const fitsTable = keyRange !== undefined && keyRange <= MAX_TABLE_RANGE;
  if (algorithm === 'dijkstra' && memo === 'exact' && fitsTable && !needsPaths)
    return flatDijkstra(space, run, keyRange, () =>
      createWalk({ ...space, keyRange: undefined }, run, { algorithm }),
    );

  const ids =
    memo === 'exact' ? createKeyIds(keyRange) : new UnmergedIds(rules.undoes !== undefined);
  if (algorithm === 'bfs') return breadthFirst(space, run, ids);
  const frontier = algorithm === 'dijkstra' && mayUseBuckets(space) ? new Buckets() : new Heap();
  const tree = new SearchTree(space, ids, algorithm === 'astar');
  return bestFirst(space, run, { tree, frontier, isGoal: (state) => isGoal(rules, state) });
}

/** Sets a search up, and returns the function that advances it by so many nodes or milliseconds. */
export function prepare<S, M>(
  problem: AnyProblem<S, M>,
  options: SearchOptions<S, M>,
  sharedMeter?: Meter,
): (nodes?: number, ms?: number) => Result<M> | undefined {
  const space = spaceOf<S, M>(problem, ['isGoal']);
  checkSearchOptions(options);
  const meter = sharedMeter ?? new Meter(options);
  const run = new Run(meter, {
    best: options.best,
    observer: usersObserver(space, options.observer),
  });
  const driver = createDriver(run, createWalk(space, run, options));
  let result: Result<M> | undefined;
  let isMidStep = false;
  meter.pause();

  return (nodes, ms) => {
    if (result) return result;
    // A walk that threw looks like one that has seen everything.
    if (isMidStep) throw new InputError('this search has thrown or is running; create a new one');
    isMidStep = true;
    meter.resume();
    const advance = driver(nodes, ms);
    if (advance === 'paused') meter.pause();
    else result = run.finish(advance === 'done' ? undefined : advance);
    isMidStep = false;
    return result;
  };
}

/**
 * Finds a cheapest way from `problem.start` to a goal, or proves that there is none, or stops at a
 * limit with true bounds. Throws an `InputError` if the problem or an option is not valid.
 *
 * ```js
 * import { search } from '@puzzles/engine';
 *
 * const result = search({
 *   start: { x: 0, y: 0 },
 *   successors: ({ x, y }) => [[{ x: x + 1, y }, 2], [{ x, y: y + 1 }, 3]],
 *   isGoal: ({ x, y }) => x === 2 && y === 1,
 * });
 * console.log(result.status, result.cost); // => solved 7
 * ```
 */
export function search<S, M = S>(
  problem: AnyArgument<S, M>,
  options: SearchOptions<S, M> = {},
): Result<M> {
  return prepare(problem, options)() as Result<M>;
}

/**
 * {@link search}, a few nodes at a time. The time between steps is not counted.
 *
 * ```js
 * import { createSearch } from '@puzzles/engine';
 *
 * const stepper = createSearch({ start: 0, successors: (n) => [[n + 1, 1]], isGoal: (n) => n === 3 });
 * console.log(stepper.step(2), stepper.step(2).cost); // => undefined 3
 * ```
 */
export function createSearch<S, M = S>(
  problem: AnyArgument<S, M>,
  options: SearchOptions<S, M> = {},
): Search<M> {
  const advance = prepare(problem, options);
  return {
    step(nodes = 1) {
      if (nodes >= 1) return advance(Math.floor(nodes));
      throw new InputError(
        `step() takes a number of nodes, 1 or more, not ${quote(nodes)}`,
        'nodes',
      );
    },
  };
}

/**
 * {@link search}, letting the event loop run every few milliseconds. The problem's own functions
 * are still synchronous.
 *
 * ```js
 * import { searchAsync } from '@puzzles/engine';
 *
 * const endless = { start: 0, successors: (n) => [[n + 1, 1]], isGoal: () => false };
 * const result = await searchAsync(endless, { signal: AbortSignal.timeout(1) });
 * console.log(result.status, result.reason); // => stopped aborted
 * ```
 */
export async function searchAsync<S, M = S>(
  problem: AnyArgument<S, M>,
  options: SearchOptions<S, M> = {},
): Promise<Result<M>> {
  const advance = prepare(problem, options);
  for (;;) {
    const result = advance(Infinity, SLICE_MS);
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve));
  }
}
