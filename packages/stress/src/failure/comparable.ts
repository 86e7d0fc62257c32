import type { Puzzle } from '@puzzles/engine';
import { isAccepted, isSetting } from '@puzzles/formats';
import type { Plan } from '../cases/plan';
import type { Case } from '../contestant';

export function fitsJudge(puzzle: Puzzle, position: unknown): boolean {
  return isAccepted(() => puzzle.parse(puzzle.format(position), { strict: true }));
}

/** The suite's cases that have the settings of `position`. Other settings are another game. */
export async function comparableSuite(plan: Plan, position: unknown): Promise<Case[]> {
  const { puzzle } = plan;
  const settings = puzzle.fields.filter(isSetting);
  const settingsOf = (each: unknown): string => {
    const fields = puzzle.format(each);
    return settings.map((field) => String(fields[field.name] ?? field.default)).join();
  };
  const wanted = settingsOf(position);
  return (await plan.suite()).filter((each) => settingsOf(each.position) === wanted);
}
