import { faultOf } from '../contestant';
import type { Failure } from '../result';
import type { Run } from '../testing/tally';
import { nameOf, suspectsFor } from './diagnose';
import { createInquiry } from './inquiry';
import { shrink } from './shrink';

/** The share of the time that naming may take. Shrinking gets the rest. */
const NAMING_SHARE = 0.6;
/** The share of the time for shrinking that one case may take. */
const CASE_SHARE = 0.5;

/** The time for naming and for shrinking: so much for `each`, or so much for `both`. */
export type Allowance = { each: number } | { both: number };

/** Shrinks the failure, in place, and finds its moves and the name of its mistake. */
export async function examine(run: Run, failure: Failure, allowance: Allowance): Promise<void> {
  const { plan, caller } = run;
  const { puzzle } = plan;
  const findMoves = async (): Promise<void> => {
    const proof = await plan.solve(failure.position);
    failure.moves = proof.status === 'solved' ? proof.moves : undefined;
  };
  // Each step towards a smaller slow case costs the whole time limit, so that is done only on request.
  const isSlow = faultOf(failure) === 'timeLimit';
  if (failure.earlier.length > 0 || (isSlow && 'both' in allowance)) return findMoves();

  run.advance('diagnosing');
  // A suite that is derived from the rules may take seconds, which are not the solution's.
  await plan.suite();
  const began = caller.now();
  const namingMs = 'each' in allowance ? allowance.each : NAMING_SHARE * allowance.both;
  const lineup = await suspectsFor(plan, createInquiry(puzzle, caller, namingMs), failure);

  run.advance('shrinking');
  const leftMs = 'each' in allowance ? allowance.each : allowance.both - (caller.now() - began);
  const patienceMs = isSlow ? caller.timeLimitMs : CASE_SHARE * leftMs;
  const shrinkingMs = patienceMs <= leftMs ? leftMs : 0;
  await shrink(plan, createInquiry(puzzle, caller, shrinkingMs, patienceMs), failure);

  await findMoves();
  const named = lineup && nameOf(lineup, failure);
  if (typeof named === 'string') failure.unnamed = named;
  else failure.mistake = named;
}
