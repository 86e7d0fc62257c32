import type { Caller, TimedCall } from '../caller';
import { faultOf, type Call } from '../contestant';

/** A failure, with what it takes to see it again. */
export interface Finding extends Call {
  /** The calls that must come first in the same process. */
  earlier: Call[];
  /** Whether the same calls were also seen to pass. */
  erratic: boolean;
}

/** State is blamed only if the case passes alone, and fails after the others, this often in a row. */
const REPEATS = 4;
/** A case that needs more than this share of the limit when alone may have broken it by chance. */
const CLEARLY_QUICK = 0.1;
/** The most replays spent on finding out which of the earlier calls matter. */
const MOST_REPLAYS = 60;

export function findingOf(call: TimedCall, erratic = false): Finding {
  const { position, expected, attempt } = call;
  return { position, expected, attempt, earlier: erratic ? [] : call.earlier(), erratic };
}

/** Drops ever shorter stretches of the earlier calls, as long as the last call still fails. */
async function withFewerCalls(caller: Caller, failed: TimedCall): Promise<TimedCall> {
  let best = failed;
  let replays = faultOf(failed) === 'timeLimit' ? MOST_REPLAYS - REPEATS : 0;
  let calls = best.earlier();
  for (let length = Math.ceil(calls.length / 2); length >= 1; length >>= 1) {
    for (let from = 0; from < calls.length && length < calls.length;) {
      if (replays++ >= MOST_REPLAYS) return best;
      const again = await caller.callFresh(failed, calls.toSpliced(from, length));
      if (faultOf(again) === faultOf(failed)) [best, calls] = [again, again.earlier()];
      else from += length;
    }
  }
  return best;
}

/** The failed call, made again after only the earlier calls that cause it, if earlier calls do. */
async function traceState(caller: Caller, failed: TimedCall): Promise<TimedCall | undefined> {
  const fault = faultOf(failed);
  if (failed.earlier().length === 0) return undefined;
  const replayed = await caller.callFresh(failed, failed.earlier());
  if (faultOf(replayed) !== fault) return undefined;
  const traced = await withFewerCalls(caller, replayed);
  for (let round = fault === 'timeLimit' ? REPEATS : 0; round < REPEATS; round++) {
    if (faultOf(await caller.callFresh(failed))) return undefined;
    if (faultOf(await caller.callFresh(failed, traced.earlier())) !== fault) return undefined;
  }
  return traced;
}

/**
 * Runs a wrong answer or a crash again in a fresh process. If it passes there, the cause is either
 * state that earlier calls left behind, or chance. It is a failure all the same.
 */
export async function confirmFault(caller: Caller, failed: TimedCall): Promise<Finding> {
  const fresh = await caller.callFresh(failed);
  // A wrong answer that was seen is not given up for slowness.
  if (faultOf(fresh) === 'timeLimit') return findingOf(failed, true);
  const confirmed = faultOf(fresh) ? fresh : await traceState(caller, failed);
  return confirmed ? findingOf(confirmed) : findingOf(failed, true);
}

/**
 * Gives the call that counts for a case that broke the time limit. A busy machine can cause that, so
 * the case runs again, in a fresh process and while no other solution runs.
 */
export async function confirmSlowness(caller: Caller, failed: TimedCall): Promise<TimedCall> {
  return caller.alone(async () => {
    const fresh = await caller.callFresh(failed);
    if (faultOf(fresh) || fresh.elapsedMs > CLEARLY_QUICK * caller.timeLimitMs) return fresh;
    return (await traceState(caller, failed)) ?? fresh;
  });
}
