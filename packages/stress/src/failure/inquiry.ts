import type { Puzzle } from '@puzzles/engine';
import type { Caller, TimedCall } from '../caller';
import { weightOf } from '../cases/size';
import type { Case } from '../contestant';

/** Questions to a solution that has already failed. The user is waiting, so heavy ones are left out. */
export interface Inquiry extends Pick<Caller, 'recall' | 'callFresh'> {
  isLate(): boolean;
  /** Undefined if the case is too heavy, or if the time is up. */
  ask(question: Case): Promise<TimedCall | undefined>;
}

/**
 * An inquiry that ends after `budgetMs`, and gives one call at most `patienceMs`. After a call that
 * needs more, no case of that weight is asked. An endless budget makes it ask everything, in full.
 */
export function createInquiry(
  puzzle: Puzzle,
  caller: Caller,
  budgetMs: number,
  patienceMs = Infinity,
): Inquiry {
  const deadline = caller.now() + budgetMs;
  const isLate = (): boolean => caller.now() >= deadline;
  let tooHeavy = Infinity;
  return {
    isLate,
    recall: (earlier) => caller.recall(earlier),
    callFresh: (question) => caller.callFresh(question),
    async ask(question) {
      if (budgetMs === Infinity) return caller.call(question);
      const weight = weightOf(puzzle, question.position);
      if (isLate() || weight >= tooHeavy) return undefined;
      const limitMs = Math.min(patienceMs, deadline - caller.now());
      const call = await caller.call(question, limitMs);
      if (call.attempt.kind !== 'timeLimit' || limitMs >= caller.timeLimitMs) return call;
      tooHeavy = weight;
      return undefined;
    },
  };
}
