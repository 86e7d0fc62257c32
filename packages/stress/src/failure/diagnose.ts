import type { Caller } from '../caller';
import type { Plan } from '../cases/plan';
import type { Call } from '../contestant';
import type { Diagnosis } from '../result';
import { fitsJudge } from './comparable';

/** The one known mistake that gives the solution's answers on the suite and on `failure`. */
export async function diagnose(
  plan: Plan,
  caller: Caller,
  failure: Call,
  budgetMs: number,
): Promise<Diagnosis | undefined> {
  const { puzzle } = plan;
  const { position, attempt } = failure;
  if (attempt.kind !== 'answer' || !fitsJudge(puzzle, position)) return undefined;
  const deadline = performance.now() + budgetMs;
  const mistakes = (await puzzle.judge.loadMistakes?.()) ?? [];
  let suspects = mistakes.flatMap((mistake) => mistake.versions.map((version) => ({ mistake, version })));
  for (const [index, each] of (await plan.suite()).entries()) {
    if (suspects.length === 0 || performance.now() > deadline) break;
    const call = await caller.call(each);
    const value = call.attempt.kind === 'answer' ? call.attempt.value : undefined;
    suspects = suspects.filter(({ version }) => (version.onSuite[index] ?? value) === value);
  }
  suspects = suspects.filter(({ version }) => version.answer(position) === attempt.value);
  if (new Set(suspects.map(({ mistake }) => mistake)).size !== 1) return undefined;
  const [{ mistake, version }] = suspects;
  const { name, description } = mistake;
  return { name, description, explanation: version.explain(position) };
}
