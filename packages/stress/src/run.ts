import { InputError } from '@puzzles/engine';
import { abortable, Aborted } from './abort';
import { createCaller } from './caller';
import type { Plan } from './cases/plan';
import { faultOf, NotRun, type Contestant } from './contestant';
import { examine } from './failure/examine';
import { extrasOf } from './judge';
import type { StressResult } from './result';
import { examineSpeed, SLOW_MS } from './slow/speed';
import { createTimings } from './slow/timings';
import { hunt } from './testing/hunt';
import { score } from './testing/score';
import { callsOf, type Phase, type Run } from './testing/tally';
import type { Turns } from './turns';

export interface StressProgress {
  phase: Phase;
  /** How many of the plan's `total` cases have been run or skipped. */
  done: number;
  total: number;
}

/** Each time may be `Infinity`. */
export interface StressOptions {
  /** How long the solution may take on one case. Default: 10 s. */
  timeLimitMs?: number;
  /**
   * How long to look for the cause of a failure, and then as long for a smaller one. By default both
   * together get as long as the failure took to find, and 2 s more.
   */
  shrinkTimeMs?: number;
  /** How long the generated cases may take before the heavy ones are skipped. Default: 20 s. */
  budgetMs?: number;
  /** Whether a quick solution gets further cases, as many as time allows. Default: yes. */
  spare?: boolean;
  /** Runs every case, whatever fails, and counts those that pass. */
  score?: boolean;
  /** When to look into where the time goes. Default: `ifSlow`. */
  speed?: 'never' | 'ifSlow' | 'always';
  /** Shared by all the runs that go on at once. */
  turns?: Turns;
  /** Ends the run at once, with what is known by then. */
  signal?: AbortSignal;
  /** Called after every case, so it must be cheap. */
  onProgress?: (progress: StressProgress) => void;
  /**
   * Called as soon as a failure is confirmed, before it is shrunk or named. It comes twice if a wrong
   * answer or a crash is found after a case that was too slow.
   */
  onFailure?: (soFar: StressResult) => void;
}

const GRACE_MS = 2000;
const LONGEST_EXAMINATION_MS = 20_000;
/** After an abort the oracle may still be busy, so the moves get only this long, on this thread. */
const LAST_PROOF_MS = 500;

/** The plan, with every wait on it cut short by `signal`. */
function abortablePlan(plan: Plan, signal: AbortSignal | undefined): Plan {
  return {
    ...plan,
    solve: (position) => abortable(signal, () => plan.solve(position)),
    suite: () => abortable(signal, () => plan.suite()),
    mistakes: () => abortable(signal, () => plan.mistakes()),
    countLeftOut: () => abortable(signal, () => plan.countLeftOut()),
    cases: (...options) => ({
      [Symbol.asyncIterator]() {
        const cases = plan.cases(...options)[Symbol.asyncIterator]();
        return { next: () => abortable(signal, () => cases.next()) };
      },
    }),
  };
}

function emptyResult({ seed }: Plan, timeLimitMs: number): StressResult {
  return {
    verdict: 'passed',
    seed,
    cases: 0,
    right: 0,
    exhaustive: false,
    ran: { suite: 0, generated: 0, own: 0 },
    skipped: { tooSlow: 0, budget: 0, unproved: 0, notAsked: 0 },
    disputes: [],
    timeLimitMs,
    slowestMs: 0,
    caveats: [],
  };
}

function wantsSpeed({ verdict, slowestMs }: StressResult, when = 'ifSlow'): boolean {
  const isSlow = verdict === 'timeLimit' || (verdict === 'passed' && slowestMs >= SLOW_MS);
  return when === 'always' || (when === 'ifSlow' && isSlow);
}

/**
 * Tests one solution on the cases of a plan. Throws `NotRun` if the solution cannot be tested, and an
 * `InputError` if the generator refuses the options, or if there is no case to run.
 */
export async function runStress(
  plan: Plan,
  contestant: Contestant,
  options: StressOptions = {},
): Promise<StressResult> {
  const { timeLimitMs = 10_000, shrinkTimeMs, budgetMs = 20_000, signal, turns } = options;
  const { puzzle } = plan;
  const result = emptyResult(plan, timeLimitMs);
  const { processPerCase } = extrasOf(puzzle);
  const caller = createCaller(contestant, { timeLimitMs, processPerCase, signal, turns });
  let examinationMs = 0;
  const run: Run = {
    plan: abortablePlan(plan, signal),
    caller,
    result,
    timings: createTimings(),
    advance(phase) {
      const { tooSlow, budget, unproved } = result.skipped;
      const done = callsOf(result) + tooSlow + budget + unproved;
      options.onProgress?.({ phase, done, total: Math.max(done, plan.count) });
    },
    announce(seenAt) {
      const confirmingMs = caller.now() - seenAt;
      examinationMs = Math.min(
        LONGEST_EXAMINATION_MS,
        Math.max(0, seenAt - confirmingMs) + GRACE_MS,
      );
      options.onFailure?.(structuredClone(withVerdict(result)));
    },
  };

  let isTested = false;
  try {
    result.skipped.notAsked = await run.plan.countLeftOut();
    await (options.score ? score(run) : hunt(run, budgetMs, options.spare ?? true));
    isTested = true;
    result.exhaustive =
      plan.isExhaustive() && !result.failure && Object.values(result.skipped).every((n) => n === 0);
    if (result.cases === 0) {
      const cause = plan.count > 0 ? ': no answer could be proved in time, and none is stated' : '';
      throw new InputError(`there is no case to run${cause}`);
    }
    const allowance = shrinkTimeMs === undefined ? { both: examinationMs } : { each: shrinkTimeMs };
    if (result.failure) await examine(run, result.failure, allowance);
    if (wantsSpeed(withVerdict(result), options.speed)) await examineSpeed(run, signal);
  } catch (error) {
    // A verdict stands even if a later question needs a library that is missing.
    if (!(error instanceof Aborted || (isTested && error instanceof NotRun))) throw error;
    if (!isTested) result.verdict = 'interrupted';
    if (result.failure && !result.failure.moves) {
      const proof = puzzle.solve(result.failure.position, { timeLimitMs: LAST_PROOF_MS });
      result.failure.moves = proof.status === 'solved' ? proof.moves : undefined;
    }
  }
  result.caveats = (await contestant.notes?.()) ?? [];
  return withVerdict(result);
}

function withVerdict(result: StressResult): StressResult {
  return { ...result, verdict: (result.failure && faultOf(result.failure)) ?? result.verdict };
}
