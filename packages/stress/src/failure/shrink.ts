import { answerOf } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import type { Plan } from '../cases/plan';
import { compareSizes } from '../cases/size';
import { faultOf, type Case } from '../contestant';
import type { Failure } from '../result';
import { isAskedAnswer, standsInFor } from './comparable';
import type { Inquiry } from './inquiry';

/**
 * Replaces `failure` by ever smaller cases that fail in the same way: first by the suite's, which may
 * be far from it, and then by the puzzle's simplifications of it.
 */
export async function shrink(plan: Plan, inquiry: Inquiry, failure: Failure): Promise<void> {
  const { puzzle } = plan;
  const fault = faultOf(failure);
  const mayStandIn = standsInFor(plan, failure.position);
  const bySize = (a: Case, b: Case): number => compareSizes(puzzle, a.position, b.position);
  const mayFail = (each: Case): boolean => {
    const attempt = inquiry.recall(each);
    return !attempt || faultOf({ ...each, attempt }) === fault;
  };
  const suite = (await plan.suite())
    .filter((each) => isAskedAnswer(plan, each.expected) && mayFail(each))
    .sort(bySize);
  const tried = new Set<string>();
  /** The cases that were too heavy to ask. */
  const unknown = new Set<string>();

  /**
   * Running the user's program is the dear part, and a fault seldom survives the loss or gain of a
   * solution, so those cases come last.
   */
  async function* candidates(): AsyncGenerator<Case, void> {
    const isWorthTrying = (position: unknown): boolean =>
      !tried.has(caseKey(puzzle, position)) && mayStandIn(position);
    for (const each of suite)
      if (bySize(each, failure) < 0 && isWorthTrying(each.position)) yield each;
    const unlikely: Case[] = [];
    for (const position of puzzle.shrink(failure.position)) {
      if (inquiry.isLate()) return;
      if (!isWorthTrying(position)) continue;
      const result = await plan.solve(position);
      if (result.status === 'stopped') continue;
      const candidate = { position, expected: answerOf(result) };
      if (!isAskedAnswer(plan, candidate.expected)) continue;
      if (candidate.expected < 0 === failure.expected < 0) yield candidate;
      else unlikely.push(candidate);
    }
    yield* unlikely;
  }

  /** Gives whether the case has taken the failure's place. */
  async function tryCase(candidate: Case): Promise<boolean> {
    const key = caseKey(puzzle, candidate.position);
    tried.add(key);
    let call = await inquiry.ask(candidate);
    if (!call) unknown.add(key);
    if (!call || faultOf(call) !== fault) return false;
    // A fresh process is dear, so only a case that fails in the running one gets its own.
    if (fault !== 'timeLimit' && call.earlier().length > 0)
      call = await inquiry.callFresh(candidate);
    if (faultOf(call) !== fault) return false;
    const { position, expected, attempt } = call;
    Object.assign(failure, { position, expected, attempt, erratic: false });
    return true;
  }

  async function simplify(): Promise<boolean> {
    for await (const candidate of candidates()) {
      if (inquiry.isLate()) return false;
      if (await tryCase(candidate)) return true;
    }
    return false;
  }

  tried.add(caseKey(puzzle, failure.position));
  while (await simplify());
  const isUnknown = (position: unknown): boolean => unknown.has(caseKey(puzzle, position));
  failure.minimal =
    !inquiry.isLate() &&
    (unknown.size === 0 || ![...puzzle.shrink(failure.position)].some(isUnknown));
}
