import type { Result, SolveOptions } from '@puzzles/engine';
import {
  answerOf,
  checkSolveOptions,
  createBudget,
  hintOf,
  replay,
  type Hint,
  type Replay,
} from '@puzzles/engine/solver';
import type { Cell } from './cell';
import { solveBySearch } from './classic';
import { checkPosition, checkReachedPosition, checkRoll } from './input/check';
import { isSolved, playRoll, type CubeRollPosition, type CubeRollStep } from './rules';
import { tripOf } from './trip';
import { solveByNumberTheory } from './tuned/solve';

/** Solves a position that is known to be well formed. */
export function solvePosition(
  position: CubeRollPosition,
  options: SolveOptions<bigint> = {},
): Result<bigint> {
  checkSolveOptions(options);
  const trip = tripOf(position);
  if (!trip) return { status: 'unsolvable', stats: createBudget(options).stats() };
  const { algorithm = 'auto' } = options;
  return algorithm === 'auto'
    ? solveByNumberTheory(trip, options)
    : solveBySearch(trip, algorithm, options);
}

/**
 * The fewest rolls from `start` to `goal`, proved, with the rolls as signed squares.
 *
 * There is no time limit unless `options` sets one. Set one for distances of more than about 50
 * digits, where telling two rolls from three can take longer than anyone will wait.
 *
 * @throws `InputError` if a cell is not an integer of at most 100 digits, if there are more than
 * 100,000 holes, or if an option makes no sense.
 */
export function solveCubeRoll(
  input: CubeRollPosition,
  options?: SolveOptions<bigint>,
): Result<bigint> {
  return solvePosition(checkPosition(input), options);
}

/** TopCoder's function: the fewest rolls, or -1. Throws as {@link solveCubeRoll} does. */
export function getMinimumSteps(initPos: Cell, goalPos: Cell, holePos: readonly Cell[]): number {
  return answerOf(solveCubeRoll({ start: initPos, goal: goalPos, holes: holePos }));
}

/**
 * The best next roll from any position. The cube may be where earlier rolls have taken it, which
 * can be a cell of more than 100 digits.
 */
export function hintCubeRoll(
  input: CubeRollPosition,
  options?: SolveOptions<bigint>,
): Hint<bigint> {
  return hintOf(solvePosition(checkReachedPosition(input), options));
}

/**
 * Plays `rolls` in order and returns each step, up to the first illegal roll and the reason.
 *
 * @throws `InputError` if the case is not valid.
 */
export function replayCubeRoll(
  input: CubeRollPosition,
  rolls: Iterable<Cell>,
): Replay<CubeRollPosition, CubeRollStep> {
  const rules = {
    initialState: (position: CubeRollPosition) => position,
    move: (position: CubeRollPosition, roll: Cell) => playRoll(position, checkRoll(roll)),
    isSolved,
  };
  return replay<CubeRollPosition, Cell, CubeRollStep>(rules, checkPosition(input), rolls);
}
