import type { Puzzle } from '@puzzles/engine';
import { createPlan, NotRun, runStress } from '@puzzles/stress';
import type { Contestant, Plan, StressOptions, StressResult } from '@puzzles/stress';

/**
 * What the judge's worker asks of the page, which owns the worker that runs the solution. It is a
 * proxy, which seems to have every member, so none may be left out.
 */
export type JudgeHost = Required<Contestant & Pick<StressOptions, 'onProgress' | 'onFailure'>>;
export type JudgeOptions = Pick<StressOptions, 'timeLimitMs' | 'speed'>;
export type Judgement =
  { kind: 'judged'; result: StressResult } | { kind: 'notRun'; reason: string };

/** With one seed, a corrected solution meets the cases that it failed. */
const SEED = 1;

/** A plan keeps its cases and their answers, which makes the next test quicker. */
const plans = new Map<Puzzle, Plan>();

/** Tests a solution. Making cases and proving their answers takes time, so this runs in a worker. */
export async function judge(
  puzzle: Puzzle,
  host: JudgeHost,
  options: JudgeOptions,
): Promise<Judgement> {
  const plan = plans.get(puzzle) ?? createPlan(puzzle, { generate: { seed: SEED } });
  plans.set(puzzle, plan);
  try {
    const result = await runStress(plan, host, {
      ...options,
      onProgress: (progress) => host.onProgress(progress),
      onFailure: (soFar) => host.onFailure(soFar),
    });
    return { kind: 'judged', result };
  } catch (error) {
    if (error instanceof NotRun) return { kind: 'notRun', reason: error.message };
    throw error;
  }
}
