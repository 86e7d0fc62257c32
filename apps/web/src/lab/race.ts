import type { Puzzle, Result, Stats } from '@puzzles/engine';
import {
  describeAmount,
  describeBounds,
  measureOf,
  STOP_REASONS,
  type Measure,
} from '@puzzles/reporting';
import { solveInWorker } from '../worker/solveInWorker';
import type { Entrant } from './entrants';

/** How one entrant is doing. */
export interface Lane {
  entrant: Entrant;
  /** `stopped`: a limit ended it. `failed`: its worker did. */
  state: 'waiting' | 'running' | 'proved' | 'stopped' | 'cancelled' | 'failed';
  answer: string;
  /** Its work over time; the last is the latest. */
  trail: readonly Stats[];
}

interface Race {
  puzzle: Puzzle;
  position: unknown;
  entrants: readonly Entrant[];
  timeLimitMs: number;
  signal: AbortSignal;
  onChange: (lanes: readonly Lane[]) => void;
}

// Together these keep a race within the memory of a phone.
const MAX_ABREAST = 4;
const MAX_STATES = 1_000_000;

function describeResult(result: Result<unknown>, measure: Measure): string {
  if (result.status === 'solved') return describeAmount(result.cost, measure);
  if (result.status === 'unsolvable')
    return result.stats.expanded > 0 ? 'no solution' : 'no solution, with no search';
  const bounds = describeBounds(result.lowerBound, result.best?.cost, measure);
  return `${STOP_REASONS[result.reason]}: ${bounds}`;
}

/** How the race stands. Only an entrant that proved its answer has finished. */
export function describeRace(lanes: readonly Lane[]): string {
  const count = (state: Lane['state']): number =>
    lanes.filter((lane) => lane.state === state).length;
  const tally = [
    count('proved') > 0 && `${count('proved')} of ${lanes.length} finished`,
    count('stopped') > 0 && `${count('stopped')} stopped at a limit`,
    count('failed') > 0 && `${count('failed')} could not run`,
  ]
    .filter(Boolean)
    .join(', ');
  if (count('cancelled') === 0) return tally;
  return tally === '' ? 'The race was cancelled' : `The race was cancelled: ${tally}`;
}

/**
 * Runs the entrants, as many at once as leave each a core and the page one, so times are fair. If
 * a worker fails, the others still run, and its error is thrown at the end.
 */
export async function runRace(race: Race): Promise<void> {
  const { puzzle, position, entrants, timeLimitMs, signal, onChange } = race;
  const measure = measureOf(puzzle, position);
  let lanes = entrants.map((entrant): Lane => ({
    entrant,
    state: 'waiting',
    answer: 'waiting',
    trail: [],
  }));
  const update = (index: number, state: Lane['state'], answer: string, stats?: Stats): void => {
    const { entrant, trail } = lanes[index];
    lanes = lanes.with(index, { entrant, state, answer, trail: stats ? [...trail, stats] : trail });
    onChange(lanes);
  };

  const run = async (index: number): Promise<void> => {
    update(index, 'running', 'running');
    const result = await solveInWorker(puzzle, position, {
      ...entrants[index].options,
      timeLimitMs,
      maxStates: MAX_STATES,
      signal,
      onProgress: (progress) =>
        update(
          index,
          'running',
          describeBounds(progress.lowerBound, progress.upperBound, measure),
          progress,
        ),
    });
    if (!result) update(index, 'cancelled', STOP_REASONS.aborted);
    else {
      const state = result.status === 'stopped' ? 'stopped' : 'proved';
      update(index, state, describeResult(result, measure), result.stats);
    }
  };

  // The runners share one iterator, so each entrant is taken once.
  const queue = entrants.keys();
  const abreast = Math.max(1, Math.min(MAX_ABREAST, navigator.hardwareConcurrency - 1));
  const errors: unknown[] = [];
  const runner = async (): Promise<void> => {
    for (const index of queue) {
      await run(index).catch((error: unknown) => {
        errors.push(error);
        update(index, 'failed', 'could not run');
      });
    }
  };
  await Promise.all(Array.from({ length: abreast }, runner));
  if (errors.length > 0) throw errors[0];
}
