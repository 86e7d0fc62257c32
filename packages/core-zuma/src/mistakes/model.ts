import type { MistakeVersion } from '@puzzles/engine';
import type { Game } from '../judge/game';
import { workload } from '../judge/workload';
import { solveFlawed, type Flaw } from './flaw';

/** One wrong program. */
export type Model = MistakeVersion<Game>;

/**
 * Strays make some ten times as many states, and so does a cascade of the program's own, since the
 * last ball must then be tried everywhere. Heavier cases would take seconds.
 */
export function isTooHeavy(game: Game, { strays = false, cascade }: Flaw): boolean {
  if (strays) return workload(game) > (cascade ? 25_000 : 100_000);
  return cascade !== undefined && workload(game) > 200_000;
}

/** Breadth-first search with a flaw. */
export function modelOf(flaw: Flaw, explain: Model['explain']): Model {
  return {
    answer: (game) =>
      isTooHeavy(game, flaw) ? undefined : (solveFlawed(game, flaw)?.length ?? -1),
    explain,
  };
}
