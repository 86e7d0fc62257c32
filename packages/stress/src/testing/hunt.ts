import { createPace } from '../cases/pace';
import { faultOf } from '../contestant';
import { isSettled, judgeCall, knownCases, type Run } from './tally';

/** Once a solution is known to be too slow, a case gets this share of the time limit. */
const LATER_SHARE = 0.2;
const LEAST_LATER_MS = 1000;

/**
 * Runs cases until one gives a wrong answer or a crash. After one that is too slow it goes on with
 * light cases, which may still show a wrong answer, for at most as long again as the run has taken.
 */
export async function hunt(run: Run, budgetMs: number, takesSpare: boolean): Promise<void> {
  const { plan, caller, result } = run;
  const pace = createPace(plan.puzzle, budgetMs);
  const laterLimitMs = Math.max(LEAST_LATER_MS, LATER_SHARE * caller.timeLimitMs);
  let deadline = Infinity;

  const cases = plan.cases(takesSpare ? { spare: pace.hasSpareTime } : {});
  for await (const planned of knownCases(run, cases)) {
    const reason = pace.reasonToSkip(planned) ?? (caller.now() > deadline ? 'budget' : undefined);
    if (reason !== undefined) {
      result.skipped[reason]++;
      continue;
    }
    const isKnownSlow = result.failure !== undefined;
    const first = await caller.call(planned, isKnownSlow ? laterLimitMs : undefined);
    if (isKnownSlow && faultOf(first) === 'timeLimit') {
      result.skipped.tooSlow++;
      pace.noteTimeLimit(planned);
      continue;
    }
    const call = await judgeCall(run, planned, first);
    if (isSettled(result)) return;
    if (call.attempt.kind === 'answer') pace.noteAnswer(planned, call.elapsedMs);
    else {
      pace.noteTimeLimit(planned);
      if (budgetMs < Infinity) deadline = 2 * Math.max(caller.now(), caller.timeLimitMs);
    }
  }
}
