import type { Limits, Result, StopReason } from '@puzzles/engine';
import { createBudget, haltOn, untilHalted } from '@puzzles/engine/solver';
import { distanceBetween, isSquare, minus, type Cell } from '../cell';
import type { Spend } from './spend';
import type { Trip } from '../trip';
import { exactRolls, threeRollsInside } from './rolls';
import { MAX_SHORT_DISTANCE } from './two-rolls-short';

const toMoves = (rolls: readonly Cell[]): bigint[] => rolls.map((roll) => BigInt(roll));

/** The tuned path: rules out one count of rolls after another, with no search over cells. */
export function solveByNumberTheory(trip: Trip, limits: Limits): Result<bigint> {
  const budget = createBudget(limits);
  // Each batch of work counts as a node, so that `maxNodes` can end factoring too.
  const spend: Spend = (work) => haltOn(budget.expand(0, 0) ?? budget.spend(work));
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
  const stopped = (reason: StopReason): Result<bigint> => {
    const best = three && { best: { cost: 3, moves: toMoves(three) } };
    const { lowerBound } = budget;
    return { status: 'stopped', reason, lowerBound, ...best, stats: budget.stats() };
  };
  return untilHalted(() => {
    // Lagrange's theorem ends this loop at four.
    for (budget.lowerBound = least; budget.lowerBound <= maxDepth; budget.lowerBound++) {
      const rolls = rollsOf(budget.lowerBound);
      if (!rolls) continue;
      return { status: 'solved', cost: rolls.length, moves: toMoves(rolls), stats: budget.stats() };
    }
    return stopped('maxDepth');
  }, stopped);
}
