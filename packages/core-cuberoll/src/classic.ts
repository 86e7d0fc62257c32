import {
  search,
  type Algorithm,
  type Result,
  type Solution,
  type SolveOptions,
} from '@puzzles/engine';
import { distanceBetween } from './cell';
import { problemOf } from './problem';
import { confined, towardsGoal, type Trip } from './trip';

/** Every distance is a sum of four squares (Lagrange), so no search need go deeper. */
const MOST_ROLLS = 4;

/**
 * What an open side always allows: two rolls, as a difference of squares, unless the distance is 2
 * modulo 4; and then three, by rolling one cell first.
 */
function openSideSolution(trip: Trip): Solution<bigint> {
  const distance = BigInt(distanceBetween(trip.start, trip.goal));
  const first = distance % 4n === 2n ? 1n : 0n;
  const rest = distance - first;
  const back = rest === 0n ? 0n : (rest % 2n === 1n ? rest / 2n : rest / 4n - 1n) ** 2n;
  const isOpenBeyond = (trip.start <= trip.goal ? trip.right : trip.left) === undefined;
  const moves = (isOpenBeyond ? [first, rest + back, -back] : [first, -back, rest + back])
    .filter((forward) => forward !== 0n)
    .map((forward) => BigInt(towardsGoal(trip, forward)));
  return { cost: moves.length, moves };
}

/** The open side's solution caps the search's bounds even when it is too long to hand out. */
function withinDepth(result: Result<bigint>, maxDepth: number): Result<bigint> {
  const { stats } = result;
  if (result.status === 'solved' && result.cost > maxDepth) {
    return { status: 'stopped', reason: 'maxDepth', lowerBound: result.cost, stats };
  }
  if (result.status === 'stopped' && result.best && result.best.cost > maxDepth) {
    return { status: 'stopped', reason: result.reason, lowerBound: result.lowerBound, stats };
  }
  return result;
}

/** The classic method: a search over the cells between the nearest holes. */
export function solveBySearch(
  trip: Trip,
  algorithm: Algorithm,
  options: SolveOptions<bigint>,
): Result<bigint> {
  // Whatever beats the open side's solution is one or two forward rolls, which stay in the stretch.
  const isOpen = trip.left === undefined || trip.right === undefined;
  const problem = problemOf(isOpen ? confined(trip) : trip);
  if (algorithm !== 'astar' && algorithm !== 'idastar') delete problem.heuristic;
  const maxDepth = Math.min(options.maxDepth ?? MOST_ROLLS, MOST_ROLLS);
  const best = isOpen ? openSideSolution(trip) : undefined;
  const result = search(problem, { ...options, algorithm, maxDepth, best });
  return withinDepth(result, maxDepth);
}
