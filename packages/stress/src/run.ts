import { InputError } from '@puzzles/engine';
import { abortable, Aborted } from './abort';
import { createCaller, type Caller } from './caller';
import { createPace } from './cases/pace';
import type { Plan, PlannedCase } from './cases/plan';
import { faultOf, type Contestant } from './contestant';
import { confirm, findingOf, type Finding } from './failure/confirm';
import { diagnose } from './failure/diagnose';
import { shrink } from './failure/shrink';
import type { Failure, StressResult } from './result';

export interface StressProgress {
  phase: 'testing' | 'shrinking' | 'diagnosing';
  /** How many of the plan's `total` cases have been run or skipped. */
  done: number;
  total: number;
}

/** Each time may be `Infinity`. */
export interface StressOptions {
  /** How long the solution may take on one case. Default: 10 s. */
  timeLimitMs?: number;
  /** How long to look for a smaller failure, and then as long for its cause. Default: 10 s. */
  shrinkTimeMs?: number;
  /** How long the generated cases may take before the heavy ones are skipped. Default: 20 s. */
  budgetMs?: number;
  /** Ends the run at once, with what is known by then. */
  signal?: AbortSignal;
  /** Called after every case, so it must be cheap. */
  onProgress?: (progress: StressProgress) => void;
}

/** What the steps of a run share. They keep `result` true at all times, for an abort may come. */
interface Run {
  plan: Plan;
  caller: Caller;
  result: StressResult;
  enter: (phase: StressProgress['phase']) => void;
}

/** The plan, with every wait on it cut short by `signal`. */
function abortablePlan(plan: Plan, signal: AbortSignal | undefined): Plan {
  return {
    ...plan,
    solve: (position) => abortable(signal, () => plan.solve(position)),
    cases: () => ({
      [Symbol.asyncIterator]() {
        const cases = plan.cases()[Symbol.asyncIterator]();
        return { next: () => abortable(signal, () => cases.next()) };
      },
    }),
  };
}

function failureOf(finding: Finding, { position, label }: PlannedCase, number: number): Failure {
  return { ...finding, original: position, number, label, minimal: false };
}

/** Runs cases until one gives a wrong answer or a crash. Of slow ones, the first is kept. */
async function findFailure({ plan, caller, result, enter }: Run, budgetMs: number): Promise<void> {
  const pace = createPace(plan.puzzle, budgetMs);
  for await (const planned of plan.cases()) {
    enter('testing');
    const { position, expected, stated, label, source } = planned;
    const reason = pace.reasonToSkip(planned);
    if (reason !== undefined || expected === undefined) {
      result.skipped[reason ?? 'unproved']++;
      continue;
    }
    if (stated !== undefined && stated !== expected) {
      result.disputes.push({ position, label, stated, expected });
    }

    const call = await caller.call({ position, expected });
    result.cases++;
    result.ran[source]++;
    if (call.attempt.kind === 'answer') {
      result.slowestMs = Math.max(result.slowestMs, call.elapsedMs);
      pace.noteAnswer(planned, call.elapsedMs);
    }
    const fault = faultOf(call);
    if (!fault) continue;

    const isSlow = fault === 'timeLimit';
    if (!isSlow) result.failure = failureOf(findingOf(call), planned, result.cases);
    const finding = isSlow && result.failure ? findingOf(call) : await confirm(caller, call);
    if (!finding) continue;
    if (faultOf(finding) !== 'timeLimit') {
      result.failure = failureOf(finding, planned, result.cases);
      return;
    }
    result.failure ??= failureOf(finding, planned, result.cases);
    pace.noteTimeLimit(planned);
  }
}

/** Shrinks the failure, in place, and names its mistake. */
async function examine(run: Run, failure: Failure, budgetMs: number): Promise<void> {
  const { plan, caller, enter } = run;
  if (failure.earlier.length > 0) return;
  enter('shrinking');
  failure.minimal = await shrink(plan, caller, failure, budgetMs, (smaller) => {
    Object.assign(failure, smaller);
  });
  enter('diagnosing');
  failure.mistake = await diagnose(plan, caller, failure, budgetMs);
}

/** After an abort the oracle may still be busy, so the moves get only this long, on this thread. */
const LAST_PROOF_MS = 500;

async function movesOf(run: Run, position: unknown, isAborted: boolean): Promise<Failure['moves']> {
  const proof = isAborted
    ? run.plan.puzzle.solve(position, { timeLimitMs: LAST_PROOF_MS })
    : await run.plan.solve(position);
  return proof.status === 'solved' ? proof.moves : undefined;
}

/**
 * Tests one solution on the cases of a plan. Throws an `InputError` if the solution cannot be
 * started, if the generator refuses the options, or if there is no case to run.
 */
export async function runStress(
  plan: Plan,
  contestant: Contestant,
  options: StressOptions = {},
): Promise<StressResult> {
  const { timeLimitMs = 10_000, shrinkTimeMs = 10_000, budgetMs = 20_000, signal } = options;
  const result: StressResult = {
    verdict: 'passed',
    seed: plan.seed,
    cases: 0,
    ran: { suite: 0, generated: 0, own: 0 },
    skipped: { tooSlow: 0, budget: 0, unproved: 0, notAsked: await plan.countLeftOut() },
    disputes: [],
    timeLimitMs,
    slowestMs: 0,
  };
  const run: Run = {
    plan: abortablePlan(plan, signal),
    caller: createCaller(contestant, timeLimitMs, signal),
    result,
    enter(phase) {
      const { tooSlow, budget, unproved } = result.skipped;
      const done = result.cases + tooSlow + budget + unproved;
      options.onProgress?.({ phase, done, total: plan.count });
    },
  };

  let isAborted = false;
  try {
    await findFailure(run, budgetMs);
    if (result.failure) {
      await examine(run, result.failure, shrinkTimeMs);
      result.failure.moves = await movesOf(run, result.failure.position, false);
    }
  } catch (error) {
    if (!(error instanceof Aborted)) throw error;
    isAborted = true;
    if (result.failure) result.failure.moves = await movesOf(run, result.failure.position, true);
  }
  if (result.cases === 0 && !isAborted) {
    const cause = plan.count > 0 ? ': no answer could be proved in time, and none is stated' : '';
    throw new InputError(`there is no case to run${cause}`);
  }
  const fault = result.failure && faultOf(result.failure);
  return { ...result, verdict: fault ?? (isAborted ? 'interrupted' : 'passed') };
}
