import { isqrt } from '../arithmetic/roots';
import { distanceBetween, minus, plus, type Cell } from '../cell';
import type { Spend } from './spend';
import { legalRolls, roomBeyond, slackOf, towardsGoal, type Trip } from '../trip';
import { twoSquaresLong } from './two-rolls-long';
import { MAX_SHORT_DISTANCE, twoSquaresShort } from './two-rolls-short';

/** Two rolls that make a trip which fewer cannot, or undefined if there are none. */
export function twoRolls(trip: Trip, spend: Spend): Cell[] | undefined {
  const distance = distanceBetween(trip.start, trip.goal);
  const slack = slackOf(trip);
  // No b in a² - b² is as large as the distance, so its square is as good as an open side.
  const squares =
    distance <= MAX_SHORT_DISTANCE
      ? twoSquaresShort(Number(distance) | 0, Number(slack))
      : twoSquaresLong(
          BigInt(distance),
          slack === Infinity ? BigInt(distance) ** 2n : BigInt(slack),
          spend,
        );
  if (!squares) return undefined;
  const long = towardsGoal(trip, squares[0]);
  const short = towardsGoal(trip, squares[1]);
  return minus(0, squares[1]) <= roomBeyond(trip) ? [long, short] : [short, long];
}

/**
 * Three rolls +x², -y², +(y + f)² that never leave the stretch from start to goal, found without
 * factoring. They fit whenever 1 ≤ y ≤ x and x² < distance, and their sum is x² + f² + 2fy.
 *
 * Each small f has a fair chance of giving a whole y, so this takes a few steps at any size. Only
 * some short distances have no such rolls.
 */
export function threeRollsInside(trip: Trip): Cell[] | undefined {
  const distance = BigInt(distanceBetween(trip.start, trip.goal));
  const root = isqrt(distance);
  for (let f = 1n; f <= root; f++) {
    for (let x = root; x > 0n; x--) {
      const rest = distance - x * x - f * f;
      if (rest > 2n * f * x) break;
      if (rest <= 0n || rest % (2n * f) !== 0n) continue;
      const y = rest / (2n * f);
      return [x * x, -y * y, (y + f) ** 2n].map((forward) => towardsGoal(trip, forward));
    }
  }
  return undefined;
}

/**
 * `count` rolls that make a trip which fewer cannot, or undefined if there are none. It tries every
 * first roll, so failure is a proof.
 */
export function exactRolls(trip: Trip, count: number, spend: Spend): Cell[] | undefined {
  if (count === 2) return twoRolls(trip, spend);
  const { start, goal, left, right } = trip;
  for (const first of legalRolls(trip)) {
    const rest = exactRolls({ start: plus(start, first), goal, left, right }, count - 1, spend);
    if (rest) return [first, ...rest];
  }
  return undefined;
}
