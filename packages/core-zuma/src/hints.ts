import type { Hint, Limits, Progress, Result, SolveOptions } from '@puzzles/engine';
import { checkSolveOptions, createBudget, hintOf, InputError } from '@puzzles/engine/solver';
import { readPosition, type ZumaInput } from './input/position';
import { keyOf } from './problem';
import { initialState, isCleared, legalMoves, play, type ZumaMove } from './rules';
import { solveZuma } from './solve';
import { chartsFor } from './tuned/chart/charts';
import { solveTuned } from './tuned/solve';

/** The best next move from any position. */
export function hintZuma(input: ZumaInput, options?: SolveOptions<ZumaMove>): Hint<ZumaMove> {
  return hintOf(solveZuma(input, options));
}

/** What a move does to the game. */
export interface GradedMove {
  move: ZumaMove;
  /** It keeps the optimum, still wins but in more moves, loses, or a limit left that open. */
  verdict: 'optimal' | 'worse' | 'losing' | 'unknown';
}

function verdictOf(before: Result<ZumaMove>, after: Result<ZumaMove>): GradedMove['verdict'] {
  if (after.status === 'unsolvable') return 'losing';
  if (before.status !== 'solved') return 'unknown';
  const [least, most] =
    after.status === 'solved' ? [after.cost, after.cost] : [after.lowerBound, after.best?.cost];
  if (most === undefined) return 'unknown';
  if (most < before.cost) return 'optimal';
  return least >= before.cost ? 'worse' : 'unknown';
}

/** Every legal move, by gap and then colour, with its verdict. The limits cover the whole call. */
export function gradeZumaMoves(input: ZumaInput, limits: Limits = {}): GradedMove[] {
  checkSolveOptions(limits);
  if (((limits as SolveOptions).algorithm ?? 'auto') !== 'auto')
    throw new InputError('moves are graded on the tuned path; drop the algorithm', 'algorithm');
  const start = initialState(readPosition(input));
  if (isCleared(start)) return [];
  // Progress is about the position that was given, whichever move is being looked at.
  const bounds: Partial<Progress> = {};
  const { onProgress } = limits;
  const budget = createBudget({
    ...limits,
    onProgress: onProgress && ((progress) => onProgress({ ...progress, ...bounds })),
  });
  const charts = chartsFor(start, budget);
  const before = solveTuned(start, charts, budget, limits);
  Object.assign(bounds, { lowerBound: budget.lowerBound, upperBound: budget.upperBound });
  const verdicts = new Map<string, GradedMove['verdict']>();
  const { move: best } = hintOf(before);
  if (best && before.status === 'solved') verdicts.set(keyOf(play(start, best).after), 'optimal');

  let isStopped = before.status === 'stopped';
  return legalMoves(start).map((move) => {
    if (before.status === 'unsolvable') return { move, verdict: 'losing' };
    if (isStopped && move.color !== best?.color) return { move, verdict: 'unknown' };
    const { after } = play(start, move);
    let verdict = verdicts.get(keyOf(after));
    if (!verdict && !isStopped) {
      const result = solveTuned(after, charts, budget, limits);
      isStopped = result.status === 'stopped' && result.reason !== 'maxDepth';
      verdict = verdictOf(before, result);
      verdicts.set(keyOf(after), verdict);
    }
    return { move, verdict: verdict ?? 'unknown' };
  });
}
