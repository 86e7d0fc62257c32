import type { Puzzle } from '@puzzles/engine';
import { isAccepted, isSetting } from '@puzzles/formats';
import type { Plan } from '../cases/plan';

export function fitsJudge(puzzle: Puzzle, position: unknown): boolean {
  return isAccepted(() => puzzle.parse(puzzle.format(position), { strict: true }));
}

/**
 * Whether a case may be shown in place of `failed`. The solution was written for cases like that one:
 * with its settings, within the judge's limits if it is, and of the kind that the options ask for.
 */
export function standsInFor(plan: Plan, failed: unknown): (position: unknown) => boolean {
  const { puzzle, asked } = plan;
  const settings = puzzle.fields.filter(isSetting);
  const settingsOf = (each: unknown): string => {
    const fields = puzzle.format(each);
    return settings.map((field) => String(fields[field.name] ?? field.default)).join();
  };
  const wanted = settingsOf(failed);
  const strict = plan.strict && fitsJudge(puzzle, failed);
  return (position) =>
    settingsOf(position) === wanted &&
    (!strict || fitsJudge(puzzle, position)) &&
    (!asked || (puzzle.generator.fits?.(position, asked) ?? true));
}

/** Whether the options allow a case with this answer. */
export function isAskedAnswer({ asked }: Plan, expected: number): boolean {
  const isSolvable = expected >= 0;
  return (asked?.answer ?? expected) === expected && (asked?.solvable ?? isSolvable) === isSolvable;
}
