import { bestFirst } from './algorithms/best-first';
import { breadthFirst } from './algorithms/breadth-first';
import { deepening } from './algorithms/deepening';
import { InputError } from './errors';
import { isDepthFirst, type Algorithm, type SearchOptions } from './options';
import { isInPlace, type InPlaceProblem, type Problem } from './problem';
import type { Result } from './result';
import { inOneShape } from './run/callbacks';
import { createDriver } from './run/driver';
import { Meter } from './run/meter';
import { Run, type Walk } from './run/run';
import { show } from './run/show';
import { checkPair, checkProblem, checkSearchOptions, refuse } from './run/validate';

/** A search that its caller advances. */
export interface Search<M> {
  /** Expands at most `nodes` states (default 1). Returns the result once there is one. */
  step(nodes?: number): Result<M> | undefined;
}

/** How long `searchAsync` works before it lets other tasks run. */
const SLICE_MS = 8;

function defaultAlgorithm<S, M>(problem: Problem<S, M> | InPlaceProblem<S, M>): Algorithm {
  if (isInPlace(problem)) return 'idastar';
  if (problem.heuristic) return 'astar';
  return problem.cost ? 'dijkstra' : 'bfs';
}

function createWalk<S, M>(
  problem: Problem<S, M> | InPlaceProblem<S, M>,
  run: Run<S, M>,
  { algorithm = defaultAlgorithm(problem), memo = 'exact' }: SearchOptions<S, M>,
): Walk {
  checkPair(algorithm, memo);
  if (algorithm === 'bfs' || algorithm === 'iddfs') refuse(problem, 'cost', algorithm);
  if (isDepthFirst(algorithm)) {
    const mode = { informed: algorithm !== 'iddfs', iterative: algorithm !== 'dfs', memo };
    return deepening(problem, run, mode);
  }
  refuse(problem, 'undo', algorithm);
  const merge = memo === 'exact';
  return algorithm === 'bfs'
    ? breadthFirst(problem as Problem<S, M>, run, merge)
    : bestFirst(problem as Problem<S, M>, run, { informed: algorithm === 'astar', merge });
}

/** Sets a search up, and returns the function that advances it by so many nodes or milliseconds. */
export function prepare<S, M>(
  problem: Problem<S, M> | InPlaceProblem<S, M>,
  options: SearchOptions<S, M>,
  sharedMeter?: Meter,
): (nodes?: number, ms?: number) => Result<M> | undefined {
  checkProblem(problem, ['moves', 'apply', 'isGoal']);
  checkSearchOptions(options);
  const meter = sharedMeter ?? new Meter(options);
  const run = new Run(meter, options);
  const walk = createWalk(inOneShape(problem), run, options);
  const driver = createDriver(run, walk);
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
    if (advance === 'paused') {
      meter.pause();
    } else {
      walk.return(undefined);
      result = run.finish(advance === 'done' ? undefined : advance);
    }
    isMidStep = false;
    return result;
  };
}

/**
 * Finds a cheapest way from `problem.start` to a goal, or proves that there is none, or stops at a
 * limit with true bounds. Throws an `InputError` if the problem or an option is not valid.
 */
export function search<S, M>(
  problem: Problem<S, M> | InPlaceProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Result<M> {
  return prepare(problem, options)() as Result<M>;
}

/** {@link search}, a few nodes at a time. The time between steps is not counted. */
export function createSearch<S, M>(
  problem: Problem<S, M> | InPlaceProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Search<M> {
  const advance = prepare(problem, options);
  return {
    step(nodes = 1) {
      if (nodes >= 1) return advance(Math.floor(nodes));
      throw new InputError(
        `step() takes a number of nodes, 1 or more, not ${show(nodes)}`,
        'nodes',
      );
    },
  };
}

/** {@link search}, letting the event loop run every few milliseconds. */
export async function searchAsync<S, M>(
  problem: Problem<S, M> | InPlaceProblem<S, M>,
  options: SearchOptions<S, M> = {},
): Promise<Result<M>> {
  const advance = prepare(problem, options);
  for (;;) {
    const result = advance(Infinity, SLICE_MS);
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve));
  }
}
