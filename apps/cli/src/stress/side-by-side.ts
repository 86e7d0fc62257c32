import { escapeControls } from '@puzzles/engine/solver';
import { createTurns, NotRun, runStress, zeroScore } from '@puzzles/stress';
import type { Plan, StressOptions, StressProgress } from '@puzzles/stress';
import { withProgress, type Advance } from '../terminal/progress';
import type { Entrant } from './entrants';
import type { Sandbox } from './process/sandbox';
import type { Row } from './report/layout';

export interface TestOptions extends StressOptions {
  workers: number;
  sandbox?: Sandbox;
}

async function test(plan: Plan, entrant: Entrant, options: TestOptions): Promise<Row> {
  const { solution, language } = entrant;
  const began = performance.now();
  const contestant = entrant.open(options.sandbox);
  try {
    const result = await runStress(plan, contestant, options);
    return {
      solution,
      language,
      result,
      score: result.score,
      elapsedMs: performance.now() - began,
    };
  } catch (error) {
    if (!(error instanceof NotRun)) throw error;
    const elapsedMs = performance.now() - began;
    const score = options.score ? await zeroScore(plan) : undefined;
    return { solution, language, error: error.message, score, elapsedMs };
  } finally {
    contestant.close();
  }
}

/**
 * Tests the entrants, `workers` at a time, and hands each row to `onRow` as soon as all those before
 * it are there. After an abort it starts no more of them.
 */
export async function testAll(
  plan: Plan,
  entrants: readonly Entrant[],
  given: TestOptions,
  onRow: (row: Row, index: number) => void,
): Promise<Row[]> {
  const lanes = Math.min(given.workers, entrants.length);
  let latest: StressProgress = { phase: 'testing', done: 0, total: plan.count };
  const options: TestOptions = {
    ...given,
    // How many spare cases there is time for depends on the load, and a class is tested alike.
    spare: entrants.length === 1,
    turns: lanes > 1 ? createTurns() : undefined,
    onProgress: (progress) => (latest = progress),
  };
  const waiting = entrants.entries();
  const rows: Row[] = [];
  let [finished, handed] = [0, 0];

  async function work(): Promise<void> {
    for (const [index, entrant] of waiting) {
      rows[index] = await test(plan, entrant, options);
      finished++;
      for (; handed in rows; handed++) onRow(rows[handed], handed);
      if (options.signal?.aborted) return;
    }
  }

  function advance(): Advance {
    if (entrants.length > 1) {
      return { done: finished, unit: 'solution', share: finished / entrants.length };
    }
    const { phase, done, total } = latest;
    const share = phase === 'testing' ? done / total : undefined;
    return { done, unit: 'case', share, note: escapeControls(`${phase} ${entrants[0].solution}`) };
  }

  await withProgress(advance, () => Promise.all(Array.from({ length: lanes }, work)));
  return rows;
}
