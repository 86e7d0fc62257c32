import { createBudget, type Limits, type Result } from '@puzzles/engine';
import { distanceBetween, isSquare, minus, type Cell } from '../cell';
import { Interruption, type Spend } from '../spend';
import type { Trip } from '../trip';
import { exactRolls, threeRollsInside } from './rolls';
import { MAX_SHORT_DISTANCE } from './two-rolls-short';

const toMoves = (rolls: readonly Cell[]): bigint[] => rolls.map((roll) => BigInt(roll));

/** The tuned path: rules out one count of rolls after another, with no search over cells. */
export function solveByNumberTheory(trip: Trip, limits: Limits): Result<bigint> {
  const budget = createBudget(limits);
  const spend: Spend = (work) => {
    // Each batch of work counts as a node, so that `maxNodes` can end factoring too.
    const reason = budget.expand(0, 0) ?? budget.spend(work);
    if (reason) throw new Interruption(reason);
  };
  const { maxDepth = Infinity } = limits;
  const distance = distanceBetween(trip.start, trip.goal);
  const least = distance === 0 ? 0 : isSquare(distance) ? 1 : 2;
  // Deciding two rolls can be endless on a long trip, so three are found first, to stop with.
  const isLong = least === 2 && distance > MAX_SHORT_DISTANCE;
  const three = isLong && maxDepth >= 3 ? threeRollsInside(trip) : undefined;
  if (three) budget.upperBound = 3;

  const rollsOf = (count: number): Cell[] | undefined => {
    if (count < 2) return count === 0 ? [] : [minus(trip.goal, trip.start)];
    return count === 3 && three ? three : exactRolls(trip, count, spend);
  };
  // Lagrange's theorem ends this loop at four.
  let count = least;
  try {
    for (; count <= maxDepth; count++) {
      budget.lowerBound = count;
      const rolls = rollsOf(count);
      if (rolls)
        return { status: 'solved', cost: count, moves: toMoves(rolls), stats: budget.stats() };
    }
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    const best = three && { best: { cost: 3, moves: toMoves(three) } };
    return {
      status: 'stopped',
      reason: error.reason,
      lowerBound: count,
      ...best,
      stats: budget.stats(),
    };
  }
  return { status: 'stopped', reason: 'maxDepth', lowerBound: count, stats: budget.stats() };
}
