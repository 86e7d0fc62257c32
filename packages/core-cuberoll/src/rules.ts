import { InputError, type Step } from '@puzzles/engine';
import { distanceBetween, floorRoot, isSquare, minus, plus, squareOf, type Cell } from './cell';

/** A case of CubeRoll, or what some rolls have made of one. */
export interface CubeRollPosition {
  /** Where the cube now is. */
  start: Cell;
  goal: Cell;
  /** In any order. They may repeat, and there may be none. */
  holes: readonly Cell[];
}

/** A roll that was played. The move is the signed square that it adds to the cube's cell. */
export type CubeRollStep = Step<CubeRollPosition, bigint>;

export const formatRoll = (roll: Cell): string => (roll > 0 ? `+${roll}` : `${roll}`);

/** The first hole that the cube touches on its way, both ends included. */
export function holeOnTheWay(from: Cell, to: Cell, holes: readonly Cell[]): Cell | undefined {
  let first: Cell | undefined;
  for (const hole of holes) {
    const end = first ?? to;
    if (from <= to ? from <= hole && hole <= end : end <= hole && hole <= from) first = hole;
  }
  return first;
}

export const isSolved = ({ start, goal, holes }: CubeRollPosition): boolean =>
  minus(start, goal) === 0 && holeOnTheWay(start, goal, holes) === undefined;

/** Plays a roll, or throws an `InputError` that says why it is illegal. */
export function playRoll(before: CubeRollPosition, roll: bigint): CubeRollStep {
  const { start, goal, holes } = before;
  const length = distanceBetween(0, roll);
  if (length === 0) throw new InputError('a roll of 0 is no move: the shortest are +1 and -1');
  if (!isSquare(length)) {
    const root = floorRoot(length);
    throw new InputError(
      `${formatRoll(roll)} is no roll: ${length} is not a perfect square ` +
        `(the nearest are ${squareOf(root)} and ${squareOf(plus(root, 1))})`,
    );
  }
  const landing = plus(start, roll);
  const hole = holeOnTheWay(start, landing, holes);
  if (hole === undefined) return { before, move: roll, after: { start: landing, goal, holes } };
  if (minus(hole, start) === 0) {
    throw new InputError(`the cube is in the hole at ${hole}, and cannot roll`);
  }
  throw new InputError(
    minus(hole, landing) === 0
      ? `${formatRoll(roll)} from ${start} ends in the hole at ${hole}`
      : `${formatRoll(roll)} from ${start} would reach ${landing}, ` +
          `but the cube touches every cell on its way and falls into the hole at ${hole}`,
  );
}
