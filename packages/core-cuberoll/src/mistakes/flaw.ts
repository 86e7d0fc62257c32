/**
 * TopCoder's CubeRoll as a problem for the engine, with a hook for each place where programs go
 * wrong. A *flaw* is the hooks that one wrong program sets. Without any, the problem is the right one.
 */
import { search, type Problem } from '@puzzles/engine';
import { JUDGE_MAX_CELL } from '../input/strict';
import { distanceOf, freeRange, isWithin, type Game, type Range } from '../judge/game';

export interface Roll {
  from: number;
  /** Signed: a roll to the left is negative. */
  by: number;
}

export interface Flaw {
  /** The cells that the program takes to be free. */
  range?: (game: Game) => Range;
  /** The largest `n` for which it tries a roll of `n²` cells. */
  longestRoot?: number;
  /** Whether it tries a roll. */
  allows?: (roll: Roll, game: Game) => boolean;
  /** The cell that it computes for a sum. */
  land?: (cell: number) => number;
  /** Whether it gives up after two rolls. */
  givesUp?: boolean;
}

/** Where some rolls are ruled out, a short distance may need roots that reach past all 50 holes. */
const DETOUR = 64;

export const isSquare = (n: number): boolean => Number.isInteger(Math.sqrt(n));

/** A state is the cube's cell, and a move is a signed square. */
function flawedProblem(game: Game, flaw: Flaw): Problem<number, number> {
  const { start, goal } = game;
  const { allows, land = (cell: number): number => cell } = flaw;
  const range = (flaw.range ?? freeRange)(game);
  // A difference of squares needs no root above half the distance and one, so an open side need not be endless.
  const longestRoot = flaw.longestRoot ?? Math.max(distanceOf(game) / 2 + 2, allows ? DETOUR : 0);

  /** A roll longer than all of TopCoder's cells is of use only if the next one reaches the goal. */
  const isWorthTrying = (from: number, by: number): boolean =>
    isWithin(from + by, range) &&
    (Math.abs(by) <= JUDGE_MAX_CELL || isSquare(Math.abs(goal - land(from + by))));

  function moves(from: number): number[] {
    const reach = Math.max(from - range[0], range[1] - from);
    const rolls: number[] = [];
    for (let root = 1; root <= longestRoot && root * root <= reach; root++) {
      if (isWorthTrying(from, root * root)) rolls.push(root * root);
      if (isWorthTrying(from, -root * root)) rolls.push(-root * root);
    }
    return allows ? rolls.filter((by) => allows({ from, by }, game)) : rolls;
  }

  function heuristic(cell: number): number {
    if (!isWithin(goal, range)) return Infinity;
    if (cell === goal) return 0;
    if (isSquare(Math.abs(goal - cell))) return 1;
    return flaw.givesUp && cell !== start ? Infinity : 2;
  }

  return {
    start,
    moves,
    apply: (cell, by) => land(cell + by),
    isGoal: (cell) => cell === goal,
    heuristic,
  };
}

/** The rolls of a shortest solution that the program can find, if it finds one. */
export function solveFlawed(game: Game, flaw: Flaw): number[] | undefined {
  const result = search(flawedProblem(game, flaw), { algorithm: 'idastar', memo: 'path' });
  return result.status === 'solved' ? result.moves : undefined;
}
