import type { Puzzle } from '@puzzles/engine';
import { inWorker } from '../worker/pool';
import type { ClassicEntrant } from './entrants';
import { fenceCase } from './fence';
import type { Recording } from './recording';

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
    inWorker(signal, (solver) => solver.record(puzzle.name, position, options));

  const fenced = await fenceCase(puzzle, given, signal);
  const searched = fenced && (await record(fenced.position));
  // A search that finds the solution teaches more, but only if it can be watched to its end.
  return searched?.answer === undefined ? record(given) : { ...searched, note: fenced?.note };
}
