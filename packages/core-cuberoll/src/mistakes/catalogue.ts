import type { Mistake, MistakeVersion } from '@puzzles/engine';
import { gameOf } from '../judge/game';
import type { CubeRollPosition } from '../rules';
import { MISTAKES } from './mistakes';
import type { Model } from './model';

/** Takes cells of either type, and keeps its answers, since each diagnosis asks about the same suite. */
function versionOf(model: Model): MistakeVersion<CubeRollPosition> {
  const answers = new WeakMap<CubeRollPosition, number | undefined>();
  return {
    family: model.family,
    answer(position) {
      if (!answers.has(position)) answers.set(position, model.answer(gameOf(position)));
      return answers.get(position);
    },
    explain: (position, moves) => model.explain(gameOf(position), moves),
  };
}

export const CATALOGUE: readonly Mistake<CubeRollPosition>[] = MISTAKES.map((mistake) => ({
  ...mistake,
  versions: mistake.versions.map(versionOf),
}));
