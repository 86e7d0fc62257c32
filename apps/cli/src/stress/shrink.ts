import { answerOf, InputError, type Puzzle } from '@puzzles/engine';
import type { Solver } from '../threads/solver';
import type { Attempt, Contestant } from './contestant';

export type Verdict = 'wrongAnswer' | 'crash' | 'timeLimit';

/** A case on which the user's solution fails. */
export interface Failure {
  position: unknown;
  expected: number;
  attempt: Attempt;
  verdict: Verdict;
}

/** Undefined if the attempt is right. */
export function verdictOf(attempt: Attempt, expected: number): Verdict | undefined {
  if (attempt.kind !== 'answer') return attempt.kind;
  return attempt.value === expected ? undefined : 'wrongAnswer';
}

export interface Shrinking {
  puzzle: Puzzle;
  contestant: Contestant;
  solve: Solver;
  strict: boolean;
  /** The limit on the user's solution. */
  timeLimitMs: number;
  onSmaller: (failure: Failure) => void;
}

const BUDGET_MS = 60_000;
/** Each step towards a smaller slow case costs the whole time limit, so few are affordable. */
const SLOW_BUDGET_MS = 9000;
export const PROOF_MS = 10_000;

function fitsJudge(puzzle: Puzzle, position: unknown): boolean {
  try {
    puzzle.parse(puzzle.format(position), { strict: true });
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}

/**
 * Follows the puzzle's simpler cases while one fails with the same verdict. Gives whether the last
 * is minimal, which it is unless time ran out.
 */
export async function shrink(first: Failure, shrinking: Shrinking): Promise<boolean> {
  const { puzzle, contestant, solve, strict, timeLimitMs, onSmaller } = shrinking;
  const budget = first.verdict === 'timeLimit' ? SLOW_BUDGET_MS - timeLimitMs : BUDGET_MS;
  const deadline = performance.now() + budget;
  const tried = new Set<string>();

  async function simplify(failure: Failure): Promise<Failure | 'minimal' | 'late'> {
    for (const position of puzzle.shrink(failure.position)) {
      const key = JSON.stringify(puzzle.format(position));
      if (tried.has(key) || (strict && !fitsJudge(puzzle, position))) continue;
      if (performance.now() > deadline) return 'late';
      tried.add(key);
      const result = await solve(position, { timeLimitMs: PROOF_MS });
      if (result.status === 'stopped') continue;
      const expected = answerOf(result);
      const attempt = await contestant(position);
      if (verdictOf(attempt, expected) === first.verdict)
        return { ...first, position, expected, attempt };
    }
    return 'minimal';
  }

  for (let next = await simplify(first); ; next = await simplify(next)) {
    if (typeof next === 'string') return next === 'minimal';
    onSmaller(next);
  }
}
