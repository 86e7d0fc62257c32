import type { Puzzle } from '@puzzles/engine';
import { inWorker } from '../worker/pool';
import type { ClassicEntrant } from './entrants';
import { labViewOf } from './lab-view';
import type { Recording } from './recording';

const TIME_LIMIT_MS = 5000;

/** A recording to watch. `note` says how its case differs from the one given, if it does. */
export interface Film extends Recording {
  note?: string;
}

/** Records a search in a worker. Gives `undefined` if `signal` ends it. */
export async function filmSearch(
  puzzle: Puzzle,
  given: unknown,
  { options }: ClassicEntrant,
  signal: AbortSignal,
): Promise<Film | undefined> {
  const record = (position: unknown): Promise<Recording | undefined> =>
    inWorker(signal, (solver) =>
      solver.record(puzzle.name, position, { ...options, timeLimitMs: TIME_LIMIT_MS }),
    );

  const plain = await record(given);
  const solution = plain?.built?.map(({ position }) => position);
  const fenced = solution && labViewOf(puzzle).fence?.(given, solution);
  if (!fenced) return plain;
  // A search that finds the solution teaches more, but only if it can be watched to its end.
  const searched = await record(fenced.position);
  if (!searched) return undefined;
  return searched.answer === undefined ? plain : { ...searched, note: fenced.note };
}
