import type { Replay, Result, SolveOptions } from '@puzzles/engine';
import { answerOf, checkSolveOptions, createBudget, replay } from '@puzzles/engine/solver';
import { solveClassic } from './classic';
import { readPosition, type ZumaInput, type ZumaPosition } from './input/position';
import { initialState, isCleared, playChecked, type ZumaMove, type ZumaStep } from './rules';
import { chartsFor } from './tuned/chart/charts';
import { solveTuned } from './tuned/solve';

/**
 * The fewest insertions that clear the board, with the moves. Sets no time limit of its own. Throws
 * an `InputError` if the case or an option is not valid.
 */
export function solveZuma(
  input: ZumaInput,
  options: SolveOptions<ZumaMove> = {},
): Result<ZumaMove> {
  checkSolveOptions(options);
  const start = initialState(readPosition(input));
  const { algorithm = 'auto' } = options;
  if (algorithm !== 'auto') return solveClassic(start, algorithm, options);
  const budget = createBudget(options);
  return solveTuned(start, chartsFor(start, budget), budget, options);
}

/** LeetCode's function: the fewest insertions, or -1. Throws a `LimitError` rather than guess. */
export function findMinStep(board: string, hand: string): number {
  return answerOf(solveZuma({ board, hand }));
}

/** Plays `moves` and returns each step with its cascade, up to the first illegal move. */
export function replayZuma(
  input: ZumaInput,
  moves: Iterable<ZumaMove>,
): Replay<ZumaPosition, ZumaStep> {
  return replay(
    { initialState, move: playChecked, isSolved: isCleared },
    readPosition(input),
    moves,
  );
}
