import type { Mistake } from '@puzzles/engine';
import { CASES } from '../judge/cases';
import type { Game } from '../judge/game';
import { ANSWERS } from './answers';
import { MISTAKES } from './mistakes';

function answerOf(mark: string, index: number): number | undefined {
  if (mark === '?') return undefined;
  if (mark === '.') return CASES[index][1];
  return mark === '-' ? -1 : Number(mark);
}

/** The mistakes, each version with its stored answers to the suite. */
export const CATALOGUE: readonly Mistake<Game>[] = MISTAKES.map((mistake) => ({
  ...mistake,
  versions: mistake.versions.map((version, index) => ({
    ...version,
    onSuite: Array.from(ANSWERS[mistake.name][index], answerOf),
  })),
}));
