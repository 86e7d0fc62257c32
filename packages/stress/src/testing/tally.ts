import { caseKey } from '@puzzles/formats';
import type { Caller, TimedCall } from '../caller';
import type { Plan, PlannedCase } from '../cases/plan';
import { faultOf, type Case } from '../contestant';
import { confirmFault, confirmSlowness, findingOf, type Finding } from '../failure/confirm';
import type { Failure, StressResult } from '../result';
import type { Timings } from '../slow/timings';

export type Phase = 'testing' | 'diagnosing' | 'shrinking' | 'profiling';

/** What the steps of a run share. They keep `result` true at all times, for an abort may come. */
export interface Run {
  plan: Plan;
  caller: Caller;
  result: StressResult;
  timings: Timings;
  /** Tells the app how far the run has come. */
  advance(phase: Phase): void;
  /** Tells the app that `result.failure` is new and confirmed. It was first seen at `seenAt`. */
  announce(seenAt: number): void;
}

export interface KnownCase extends Omit<PlannedCase, 'expected'>, Case {
  /** The user may give a case twice. It is run again, which can expose kept state, but counts once. */
  isRepeat: boolean;
}

/** How many of the plan's cases have been run, repeats included. */
export const callsOf = ({ ran }: StressResult): number => ran.suite + ran.generated + ran.own;

/** The cases whose answer is known. It counts the others, and notes stated answers that are wrong. */
export async function* knownCases(
  run: Run,
  cases: AsyncIterable<PlannedCase>,
): AsyncGenerator<KnownCase, void> {
  const { skipped, disputes } = run.result;
  const seen = new Set<string>();
  for await (const planned of cases) {
    run.advance('testing');
    const { position, label, stated, expected } = planned;
    if (expected === undefined) {
      skipped.unproved++;
      continue;
    }
    if (stated !== undefined && stated !== expected) {
      disputes.push({ position, label, stated, expected });
    }
    const key = planned.source === 'own' ? caseKey(run.plan.puzzle, position) : undefined;
    yield { ...planned, expected, isRepeat: key !== undefined && seen.has(key) };
    if (key !== undefined) seen.add(key);
  }
}

function failureOf(finding: Finding, { position, label }: KnownCase, number: number): Failure {
  return { ...finding, original: position, number, label, minimal: false };
}

function tally({ result, timings, caller }: Run, planned: KnownCase, call: TimedCall): void {
  const { position, attempt, elapsedMs } = call;
  result.ran[planned.source]++;
  if (!planned.isRepeat) {
    result.cases++;
    if (!faultOf(call)) result.right++;
  }
  if (attempt.kind === 'answer') {
    result.slowestMs = Math.max(result.slowestMs, elapsedMs);
    timings.note({ position, elapsedMs, answered: true });
  } else if (attempt.kind === 'timeLimit') {
    timings.note({ position, elapsedMs: caller.timeLimitMs, answered: false });
  }
}

/** Whether the run has a failure that no later one replaces: only slowness gives way. */
export const isSettled = ({ failure }: StressResult): boolean =>
  failure !== undefined && faultOf(failure) !== 'timeLimit';

/**
 * Counts a case as run, and keeps its failure if that is the one to report. Gives the call that
 * counts: after a time limit, that is the one which was made to confirm it.
 */
export async function judgeCall(
  run: Run,
  planned: KnownCase,
  first: TimedCall,
): Promise<TimedCall> {
  const { result, caller } = run;
  const seenAt = caller.now();
  // With the machine to itself, a solution gets a second chance only while its record is good.
  const hasGoodRecord = result.right > 0 && run.timings.slowest().every((each) => each.answered);
  const isDoubted = faultOf(first) === 'timeLimit' && (caller.isCrowded || hasGoodRecord);
  const call = isDoubted ? await confirmSlowness(caller, first) : first;
  tally(run, planned, call);
  const fault = faultOf(call);
  if (!fault || isSettled(result) || (fault === 'timeLimit' && result.failure)) return call;

  const keep = (finding: Finding): void => {
    result.failure = failureOf(finding, planned, callsOf(result));
  };
  if (fault === 'timeLimit') keep(findingOf(call));
  else {
    // It stands even if the run is aborted while it is confirmed.
    keep({ ...findingOf(call), earlier: [] });
    keep(await confirmFault(caller, call));
  }
  run.announce(seenAt);
  return call;
}
