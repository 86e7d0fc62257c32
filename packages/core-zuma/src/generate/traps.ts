/** The mistakes that published solvers make, and whether a case exposes them. */
import type { Described } from '@puzzles/engine';
import { createBudget, untilHalted } from '@puzzles/engine/solver';
import { colorsOf, type ZumaPosition } from '../input/position';
import { countOf, supplyOf } from '../rules';
import { neededFor } from '../tuned/counts';
import { chartsFor } from '../tuned/chart/charts';
import { findPlan, plannerFor } from '../tuned/planner';

export interface Trap extends Described {
  /** Whether, provably, a player who makes the mistake cannot clear the board in `answer` moves. */
  springs(start: ZumaPosition, answer: number): boolean;
}

/** Grading is limited by nodes and not by time, so that a seed gives the same cases everywhere. */
export const GRADING = { maxNodes: 300_000 };

/** Balls that are only ever put beside their own colour separate nothing. */
function needsPairSplit(start: ZumaPosition, answer: number): boolean {
  const charts = chartsFor(start, createBudget(GRADING));
  return untilHalted(
    () => !findPlan(plannerFor(start, charts), 'barePlan', answer).plan,
    () => false,
  );
}

/** Without a cascade, every group is set off by a ball from the hand. */
function needsCascade(start: ZumaPosition, answer: number): boolean {
  const { board, runLength } = start;
  let moves = 0;
  for (const color of colorsOf(board)) {
    const need = neededFor(countOf(board, color), runLength, runLength - 1);
    moves += need > supplyOf(start, color) ? Infinity : need;
  }
  return moves > answer;
}

export const TRAPS: readonly Trap[] = [
  {
    name: 'pair-split',
    description: 'inserting only beside the same colour misses the best answer',
    springs: needsPairSplit,
  },
  {
    name: 'cascade',
    description: 'the best answer needs a move that sets off several waves',
    springs: needsCascade,
  },
];
