/**
 * Chooses the case to profile. A profiler slows a call severalfold, and a heavy case has too many
 * states to count, so a case of moderate time tells more than the slowest.
 */
import { weightOf } from '../cases/size';
import { standsInFor } from '../failure/comparable';
import { createInquiry } from '../failure/inquiry';
import type { Timing } from '../result';
import type { Run } from '../testing/tally';
import { createTimings, MODERATE_MS } from './timings';

const PROBING_MS = 1500;
/** Each case that is tried is this many times as heavy as the one before. */
const STRIDE = 2;

/** Climbs through the suite, for a run that had only very quick and very slow cases. */
async function probe({ plan, caller }: Run, slowest: Timing): Promise<Timing[]> {
  const { puzzle } = plan;
  const mayStandIn = standsInFor(plan, slowest.position);
  const suite = (await plan.suite())
    .filter(({ position }) => mayStandIn(position))
    .map((each) => ({ ...each, weight: weightOf(puzzle, each.position) }))
    .sort((a, b) => a.weight - b.weight);
  const inquiry = createInquiry(puzzle, caller, PROBING_MS, MODERATE_MS);
  const timings = createTimings();
  let lightest = 0;
  for (const each of suite) {
    if (each.weight < lightest) continue;
    if (inquiry.recall(each)?.kind === 'timeLimit') break;
    lightest = STRIDE * each.weight;
    const call = await inquiry.ask(each);
    if (call?.attempt.kind !== 'answer') break;
    timings.note({ position: call.position, elapsedMs: call.elapsedMs, answered: true });
  }
  return timings.moderate();
}

/** The cases that are worth a profile, in the order in which to try them. */
export async function samplesOf(run: Run): Promise<Timing[]> {
  const slowest = run.timings.slowest().at(0);
  if (!slowest) return [];
  const seen = run.timings.moderate();
  const moderate =
    seen.length > 0 || slowest.elapsedMs <= MODERATE_MS ? seen : await probe(run, slowest);
  const weight = ({ position }: Timing): number => weightOf(run.plan.puzzle, position);
  // If a heavier case is answered, this one has a trouble of its own, such as an endless loop.
  const isOdd = !slowest.answered && moderate.some((each) => weight(each) >= weight(slowest));
  return isOdd || moderate.length === 0 ? [slowest] : moderate;
}
