import { checkObject } from '@puzzles/engine/solver';
import { distanceBetween, floorRoot, minus, plus, squareOf, type Cell } from './cell';
import { CASE_SHAPE, checkReachedPosition } from './input/check';
import type { CubeRollPosition } from './rules';

/**
 * A position that can be won, reduced to what matters: the cube can never pass `left` or `right`,
 * the nearest hole on each side. Either is undefined where that side is open.
 */
export interface Trip {
  start: Cell;
  goal: Cell;
  left: Cell | undefined;
  right: Cell | undefined;
}

/** Undefined if a hole lies from the start to the goal. */
export function tripOf({ start, goal, holes }: CubeRollPosition): Trip | undefined {
  const low = start < goal ? start : goal;
  const high = start < goal ? goal : start;
  let left: Cell | undefined;
  let right: Cell | undefined;
  for (const hole of holes) {
    if (hole < low) {
      if (left === undefined || hole > left) left = hole;
    } else if (hole <= high) return undefined;
    else if (right === undefined || hole < right) right = hole;
  }
  return { start, goal, left, right };
}

/** The same trip with a hole just outside each end. */
export const confined = (trip: Trip): Trip =>
  fenced({ ...trip, left: undefined, right: undefined }, 0);

/** The same trip with a hole on each open side, which leaves `room` free cells there. */
export function fenced(trip: Trip, room: Cell): Trip {
  const { start, goal, left, right } = trip;
  const [low, high] = start < goal ? [start, goal] : [goal, start];
  const gap = plus(room, 1);
  return { start, goal, left: left ?? minus(low, gap), right: right ?? plus(high, gap) };
}

/** The free cells between a cell and a hole: `Infinity` if there is no hole. */
const roomBetween = (cell: Cell, hole: Cell | undefined): Cell =>
  hole === undefined ? Infinity : minus(distanceBetween(cell, hole), 1);

/** The free cells behind the start, away from the goal. */
export const roomBehind = ({ start, goal, left, right }: Trip): Cell =>
  roomBetween(start, start <= goal ? left : right);

/** The free cells beyond the goal. */
export const roomBeyond = ({ start, goal, left, right }: Trip): Cell =>
  roomBetween(goal, start <= goal ? right : left);

/** How far the cube can stray from the stretch between start and goal, on the roomier side. */
export function slackOf(trip: Trip): Cell {
  const behind = roomBehind(trip);
  const beyond = roomBeyond(trip);
  return behind > beyond ? behind : beyond;
}

/** The roll that goes `forward` cells towards the goal, or away from it if that is negative. */
export const towardsGoal = ({ start, goal }: Trip, forward: Cell): Cell =>
  start <= goal ? forward : minus(0, forward);

/**
 * Every legal roll, lazily, since there may be more than could ever be listed: those that stop
 * short of the goal or on it, longest first; those that overshoot; those that back away.
 */
export function* legalRolls(trip: Trip): Generator<Cell, void> {
  const distance = distanceBetween(trip.start, trip.goal);
  const longest = floorRoot(distance);
  for (let root = longest; root > 0; root = minus(root, 1)) yield towardsGoal(trip, squareOf(root));

  const beyond = roomBeyond(trip);
  for (let root = plus(longest, 1); ; root = plus(root, 1)) {
    const length = squareOf(root);
    if (minus(length, distance) > beyond) break;
    yield towardsGoal(trip, length);
  }

  const behind = roomBehind(trip);
  for (let root: Cell = 1; squareOf(root) <= behind; root = plus(root, 1)) {
    yield towardsGoal(trip, minus(0, squareOf(root)));
  }
}

/**
 * How far the cube may roll from where it is: each way, the largest `n` for which a roll of `n²`
 * cells is legal. That is 0 beside a hole or in one, and undefined on an open side.
 *
 * @throws `InputError` if the cube's cell or a hole is not valid.
 */
export function reachableRolls(position: CubeRollPosition): {
  left: bigint | undefined;
  right: bigint | undefined;
} {
  // The goal plays no part, so a caller may leave it out.
  const given = checkObject('a case', position, CASE_SHAPE);
  const { start, holes } = checkReachedPosition({ ...given, goal: 0 });
  const stay = tripOf({ start, goal: start, holes });
  if (!stay) return { left: 0n, right: 0n };
  const reach = (hole: Cell | undefined): bigint | undefined =>
    hole === undefined ? undefined : BigInt(floorRoot(roomBetween(start, hole)));
  return { left: reach(stay.left), right: reach(stay.right) };
}
