import type { Puzzle } from '@puzzles/engine';
import { createPlan, runStress } from '@puzzles/stress';
import type { Contestant, Plan, StressProgress, StressResult } from '@puzzles/stress';

/** What the judge's worker asks of the page, which owns the worker that runs the solution. */
export interface JudgeHost extends Contestant {
  report: (progress: StressProgress) => void;
}

/** With one seed, a corrected solution meets the cases that it failed. */
const SEED = 1;

/** A plan keeps its cases and their answers, which makes the next test quicker. */
const plans = new Map<Puzzle, Plan>();

/** Tests a solution. Making cases and proving their answers takes time, so this runs in a worker. */
export function judge(puzzle: Puzzle, host: JudgeHost, timeLimitMs: number): Promise<StressResult> {
  const plan = plans.get(puzzle) ?? createPlan(puzzle, { generate: { seed: SEED } });
  plans.set(puzzle, plan);
  return runStress(plan, host, { timeLimitMs, onProgress: (progress) => host.report(progress) });
}
