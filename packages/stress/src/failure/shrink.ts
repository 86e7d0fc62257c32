import { answerOf } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import type { Caller } from '../caller';
import type { Plan } from '../cases/plan';
import { compareSizes } from '../cases/size';
import { faultOf, type Case } from '../contestant';
import { comparableSuite, fitsJudge } from './comparable';
import { findingOf, type Finding } from './confirm';

/**
 * Looks for smaller cases that fail in the same way: first among the suite's, which may be far from
 * the failure, and then among the puzzle's simplifications of it. Tells `onSmaller` of each, and
 * gives whether it came to an end within `budgetMs`.
 */
export async function shrink(
  plan: Plan,
  caller: Caller,
  first: Finding,
  budgetMs: number,
  onSmaller: (finding: Finding) => void,
): Promise<boolean> {
  const { puzzle } = plan;
  const fault = faultOf(first);
  // Each step towards a smaller slow case costs the whole time limit, which must fit the budget.
  const reserveMs = fault === 'timeLimit' ? caller.timeLimitMs : 0;
  const deadline = performance.now() + budgetMs - reserveMs;
  const isLate = (): boolean => performance.now() > deadline;
  const strict = plan.strict && fitsJudge(puzzle, first.position);
  const bySize = (a: Case, b: Case): number => compareSizes(puzzle, a.position, b.position);
  const mayFail = (each: Case): boolean => {
    const attempt = caller.recall(each);
    return !attempt || faultOf({ ...each, attempt }) === fault;
  };
  const suite = (await comparableSuite(plan, first.position)).filter(mayFail).sort(bySize);
  const tried = new Set([caseKey(puzzle, first.position)]);
  const isNew = (position: unknown): boolean => !tried.has(caseKey(puzzle, position));

  /**
   * Running the user's program is the dear part, and a fault seldom survives the loss or gain of a
   * solution, so those cases come last.
   */
  async function* candidates(failure: Case): AsyncGenerator<Case, void> {
    yield* suite.filter((each) => bySize(each, failure) < 0);
    const unlikely: Case[] = [];
    for (const position of puzzle.shrink(failure.position)) {
      if (!isNew(position) || (strict && !fitsJudge(puzzle, position))) continue;
      if (isLate()) return;
      const result = await plan.solve(position);
      if (result.status === 'stopped') continue;
      const candidate = { position, expected: answerOf(result) };
      if (candidate.expected < 0 === failure.expected < 0) yield candidate;
      else unlikely.push(candidate);
    }
    yield* unlikely;
  }

  /** A fresh process is dear, so only a case that fails in the running one gets its own. */
  async function tryCase(candidate: Case): Promise<Finding | undefined> {
    let call = await caller.call(candidate);
    if (faultOf(call) === fault && fault !== 'timeLimit' && call.earlier().length > 0) {
      call = await caller.callFresh(candidate);
    }
    return faultOf(call) === fault ? { ...findingOf(call), earlier: [] } : undefined;
  }

  async function simplify(failure: Case): Promise<Finding | 'minimal' | 'late'> {
    for await (const candidate of candidates(failure)) {
      if (!isNew(candidate.position)) continue;
      if (isLate()) return 'late';
      tried.add(caseKey(puzzle, candidate.position));
      const smaller = await tryCase(candidate);
      if (smaller) return smaller;
    }
    return isLate() ? 'late' : 'minimal';
  }

  for (let next = await simplify(first); ; next = await simplify(next)) {
    if (typeof next === 'string') return next === 'minimal';
    onSmaller(next);
  }
}
