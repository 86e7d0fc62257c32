import type { MistakeVersion } from '@puzzles/engine';
import type { Game } from '../judge/game';
import { workload } from '../judge/workload';
import { solveFlawed, type Flaw } from './flaw';

/** One wrong program. */
export type Model = MistakeVersion<Game>;

/** With strays there are some ten times as many states, so heavier cases take seconds. */
const MOST_WORK_WITH_STRAYS = 100_000;

export const isTooHeavy = (game: Game, { strays = false }: Flaw): boolean =>
  strays && workload(game) > MOST_WORK_WITH_STRAYS;

/** Breadth-first search with a flaw. */
export function modelOf(flaw: Flaw, explain: Model['explain']): Model {
  return {
    answer: (game) =>
      isTooHeavy(game, flaw) ? undefined : (solveFlawed(game, flaw)?.length ?? -1),
    explain,
  };
}
