/** The mistakes that published solvers make, and whether a case exposes them. */
import { createBudget, search, type Described } from '@puzzles/engine';
import { lowerBound } from '../bound/heuristic';
import { Planner } from '../bound/planner';
import type { ZumaPosition } from '../position';
import { problemOf } from '../problem';
import { distinctMoves, play, type ZumaMove, type ZumaStep } from '../rules';
import { replayZuma } from '../solve';

export interface Trap extends Described {
  /** Whether a solver that makes the mistake misses this step. */
  isMissed(step: ZumaStep): boolean;
}

export const TRAPS: readonly Trap[] = [
  {
    name: 'pair-split',
    description: 'inserting only beside the same colour misses the best answer',
    isMissed: ({ before: { board }, move: { index, color } }) =>
      board[index - 1] !== color && board[index] !== color,
  },
  {
    name: 'cascade',
    description: 'the best answer needs a move that sets off several waves',
    isMissed: ({ waves }) => waves.length > 1,
  },
];

/** Keeps grading brief and the same everywhere; a case that takes more is passed over. */
const MAX_NODES = 2000;

/** Whether, provably, every solution as short as `moves` has a step that the trap's victim misses. */
export function springs(trap: Trap, start: ZumaPosition, moves: readonly ZumaMove[]): boolean {
  if (!replayZuma(start, moves).steps.some((step) => trap.isMissed(step))) return false;
  const planner = new Planner(start, createBudget());
  const result = search<ZumaPosition, ZumaMove>(
    {
      ...problemOf(start),
      moves: (position) =>
        distinctMoves(position).filter((move) => !trap.isMissed(play(position, move))),
      heuristic: (position) => lowerBound(planner, position, moves.length),
    },
    // Nothing but a solution of the same length beats this stand-in for one a move longer.
    { algorithm: 'idastar', maxNodes: MAX_NODES, best: { cost: moves.length + 1, moves: [] } },
  );
  return result.status === 'solved' && result.cost > moves.length;
}
