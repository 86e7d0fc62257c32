import { abortable } from '../abort';
import type { Speed } from '../result';
import type { Run } from '../testing/tally';
import { slowCauseOf } from './cause';
import { censusOf } from './census';
import { samplesOf } from './samples';

const PROFILE_MS = 3000;
/** A solution that takes this long on a case is slow, even within the time limit. */
export const SLOW_MS = 1000;

/** Sets `result.speed`: the slowest cases, and where the time goes on one whose states can be counted. */
export async function examineSpeed(run: Run, signal: AbortSignal | undefined): Promise<void> {
  const { plan, caller, result, timings } = run;
  const speed: Speed = (result.speed = { slowest: timings.slowest() });
  run.advance('profiling');
  const samples = await samplesOf(run);
  for (const sample of samples) {
    const census = await abortable(signal, () => censusOf(plan.puzzle, sample.position));
    if (census?.complete === false && sample !== samples.at(-1)) continue;
    const limitMs = sample.answered ? PROFILE_MS : Math.min(SLOW_MS, caller.timeLimitMs);
    const profile = await caller.profile(sample.position, limitMs);
    const cause = census && slowCauseOf(sample, census, profile);
    speed.sample = { ...sample, profile, census, cause };
    return;
  }
}
