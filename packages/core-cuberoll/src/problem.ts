/** The rules as a search problem for the engine. A state is the cube's cell, and a move is a roll. */
import type { Problem } from '@puzzles/engine';
import { lowerBound } from './bound';
import { distanceBetween, plus, squareOf, type Cell } from './cell';
import { checkPosition } from './input/check';
import type { CubeRollPosition } from './rules';
import { fenced, legalRolls, tripOf, type Trip } from './trip';

/** The trip must have a hole on each side, or the moves would be endless. */
export function problemOf({ start, goal, left, right }: Trip): Problem<Cell, bigint> {
  // Adding 0 makes a number of a small bigint, as `apply` does: equal cells must be equal keys.
  const target = plus(goal, 0);
  return {
    start: plus(start, 0),
    *moves(cell) {
      for (const roll of legalRolls({ start: cell, goal, left, right })) yield BigInt(roll);
    },
    apply: (cell, roll) => plus(cell, roll),
    isGoal: (cell) => cell === target,
    heuristic: (cell) => lowerBound(distanceBetween(cell, goal)),
  };
}

/**
 * A case as a plain problem, for `search` and the engine's other functions. It offers every legal
 * roll, with two exceptions that keep it finite and cannot change the answer. On a side with no
 * hole, the cube strays at most the square of half the distance. If a hole bars the way to the goal,
 * the cube stays where it is.
 *
 * @throws `InputError` if the case is not valid.
 */
export function cubeRollProblem(input: CubeRollPosition): Problem<Cell, bigint> {
  const position = checkPosition(input);
  const { start, goal } = position;
  const trip = tripOf(position);
  if (!trip) return { start, moves: () => [], apply: plus, isGoal: () => false };
  // An odd distance 2k + 1 is (k + 1)² - k², and no other distance needs more room than that k².
  const half = BigInt(distanceBetween(start, goal)) / 2n;
  return problemOf(fenced(trip, squareOf(half)));
}
