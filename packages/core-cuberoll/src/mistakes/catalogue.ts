import type { Mistake } from '@puzzles/engine';
import { gameOf } from '../judge/game';
import type { CubeRollPosition } from '../rules';
import { MISTAKES } from './mistakes';

/** The mistakes, taking cells of either type. */
export const CATALOGUE: readonly Mistake<CubeRollPosition>[] = MISTAKES.map((mistake) => ({
  ...mistake,
  versions: mistake.versions.map((version) => ({
    answer: (position) => version.answer(gameOf(position)),
    explain: (position) => version.explain(gameOf(position)),
  })),
}));
