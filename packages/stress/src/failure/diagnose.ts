import type { Caller } from '../caller';
import type { Plan } from '../cases/plan';
import type { Call } from '../contestant';
import type { Diagnosis } from '../result';
import { comparableSuite, fitsJudge } from './comparable';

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
  let suspects = (await puzzle.judge.loadMistakes?.()) ?? [];
  for (const each of await comparableSuite(plan, position)) {
    if (suspects.length === 0 || performance.now() > deadline) break;
    const call = await caller.call(each);
    const value = call.attempt.kind === 'answer' ? call.attempt.value : undefined;
    suspects = suspects.filter(({ name }) =>
      (each.mistaken?.[name] ?? [each.expected]).some((answer) => answer === value),
    );
  }
  suspects = suspects.filter((each) => each.answers(position).some((a) => a === attempt.value));
  if (suspects.length !== 1) return undefined;
  const [mistake] = suspects;
  const { name, description } = mistake;
  return { name, description, explanation: mistake.explain(position) };
}
