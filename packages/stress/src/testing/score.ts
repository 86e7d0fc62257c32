import type { TimedCall } from '../caller';
import { createPace } from '../cases/pace';
import type { Plan } from '../cases/plan';
import { faultOf } from '../contestant';
import type { Score } from '../result';
import { callsOf, judgeCall, knownCases, type Run } from './tally';

/** A *brief try* lasts this share of the time limit, on top of what any call takes. */
const BRIEF_SHARE = 0.02;
const LEAST_BRIEF_MS = 100;
/** An endless loop may end in a crash, once it has filled the stack or the memory. */
const LONG_CRASH_MS = 500;

const isCostly = ({ attempt, elapsedMs }: TimedCall): boolean =>
  attempt.kind === 'timeLimit' || (attempt.kind === 'crash' && elapsedMs > LONG_CRASH_MS);

/**
 * Runs every case, whatever fails, and scores the run. A case that would probably hang as others
 * did gets only a brief try, since a loop that is endless on some cases leaves the rest quick. The
 * tries that come to nothing may cost one time limit, and each that passes pays for two more. Past
 * that, such cases are not run at all.
 */
export async function score(run: Run): Promise<void> {
  const { plan, caller, result } = run;
  const pace = createPace(plan.puzzle, Infinity);
  const briefMs = Math.max(LEAST_BRIEF_MS, BRIEF_SHARE * caller.timeLimitMs);
  let quickestMs: number | undefined;
  let creditMs = caller.timeLimitMs;
  let passed = 0;

  for await (const planned of knownCases(run, plan.cases())) {
    // Every case counts for the mark, so none is given up as lightly as a generated one.
    const paced = { ...planned, source: 'own' } as const;
    const isDoubtful = pace.reasonToSkip(paced) !== undefined;
    if (isDoubtful && creditMs <= 0) {
      result.skipped.tooSlow++;
      continue;
    }
    const began = caller.now();
    const first = await caller.call(
      planned,
      isDoubtful ? briefMs + 2 * (quickestMs ?? 0) : undefined,
    );
    if (isDoubtful && first.attempt.kind === 'timeLimit') {
      creditMs -= Math.max(briefMs, caller.now() - began);
      result.skipped.tooSlow++;
      continue;
    }
    const call = await judgeCall(run, planned, first);
    if (!faultOf(call)) passed++;
    if (isCostly(call)) pace.noteTimeLimit(paced);
    if (call.attempt.kind !== 'answer') continue;
    quickestMs = Math.min(quickestMs ?? Infinity, call.elapsedMs);
    // A quick answer to a doubtful case does not show that the hangs are over.
    if (!isDoubtful) pace.noteAnswer(paced, call.elapsedMs);
    else if (!faultOf(call)) creditMs += 2 * briefMs;
  }
  result.score = { passed, of: callsOf(result) + result.skipped.tooSlow };
}

/** The score of a solution that cannot be run. */
export async function zeroScore(plan: Plan): Promise<Score> {
  let of = 0;
  for await (const { expected } of plan.cases()) if (expected !== undefined) of++;
  return { passed: 0, of };
}
