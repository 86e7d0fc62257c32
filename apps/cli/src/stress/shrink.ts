import { answerOf, type GeneratedCase, type Puzzle } from '@puzzles/engine';
import { caseKey, isAccepted } from '@puzzles/formats';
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
  budgetMs: number;
  onSmaller: (failure: Failure) => void;
}

/** How long our own solver may take on a simpler case. */
export const PROOF_MS = 10_000;

function fitsJudge(puzzle: Puzzle, position: unknown): boolean {
  return isAccepted(() => puzzle.parse(puzzle.format(position), { strict: true }));
}

/**
 * Follows the puzzle's simpler cases while one fails with the same verdict. Gives whether the last
 * is minimal, which it is unless time ran out.
 */
export async function shrink(first: Failure, shrinking: Shrinking): Promise<boolean> {
  const { puzzle, contestant, solve, strict, timeLimitMs, budgetMs, onSmaller } = shrinking;
  // Each step towards a smaller slow case costs the whole time limit, which must fit the budget.
  const deadline = performance.now() + budgetMs - (first.verdict === 'timeLimit' ? timeLimitMs : 0);
  const tried = new Set<string>();

  /**
   * The simpler cases not yet tried, with their answers. Running the user's program is the dear part,
   * and a fault seldom survives the loss or gain of a solution, so those cases come last.
   */
  async function* candidates(failure: Failure): AsyncGenerator<GeneratedCase<unknown>, void> {
    const unlikely: GeneratedCase<unknown>[] = [];
    for (const position of puzzle.shrink(failure.position)) {
      if (tried.has(caseKey(puzzle, position)) || (strict && !fitsJudge(puzzle, position)))
        continue;
      const result = await solve(position, { timeLimitMs: PROOF_MS });
      if (result.status === 'stopped') continue;
      const candidate = { position, expected: answerOf(result) };
      if (candidate.expected < 0 === failure.expected < 0 || performance.now() > deadline)
        yield candidate;
      else unlikely.push(candidate);
    }
    yield* unlikely;
  }

  async function simplify(failure: Failure): Promise<Failure | 'minimal' | 'late'> {
    for await (const { position, expected } of candidates(failure)) {
      if (performance.now() > deadline) return 'late';
      tried.add(caseKey(puzzle, position));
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
