import type { Puzzle, Result, Stats } from '@puzzles/engine';
import { describeBounds, plural, STOP_REASONS } from '@puzzles/reporting';
import { messageOf } from '../shell/Alert';
import { solveInWorker } from '../worker/solveInWorker';
import type { Entrant } from './entrants';

/** How one entrant is doing. */
export interface Lane {
  entrant: Entrant;
  state: 'waiting' | 'running' | 'proved' | 'stopped';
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

function describeResult(result: Result<unknown>): string {
  if (result.status === 'solved') return plural(result.cost, 'move');
  if (result.status === 'unsolvable') return 'no solution';
  return `${STOP_REASONS[result.reason]}: ${describeBounds(result.lowerBound, result.best?.cost)}`;
}

/** Runs the entrants, as many at once as leave each a core and the page one, so times are fair. */
export async function runRace(race: Race): Promise<void> {
  const { puzzle, position, entrants, timeLimitMs, signal, onChange } = race;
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
          describeBounds(progress.lowerBound, progress.upperBound),
          progress,
        ),
    });
    if (!result) update(index, 'stopped', STOP_REASONS.aborted);
    else {
      const state = result.status === 'stopped' ? 'stopped' : 'proved';
      update(index, state, describeResult(result), result.stats);
    }
  };

  // The runners share one iterator, so each entrant is taken once.
  const queue = entrants.keys();
  const abreast = Math.max(1, Math.min(MAX_ABREAST, navigator.hardwareConcurrency - 1));
  const runner = async (): Promise<void> => {
    for (const index of queue) {
      await run(index).catch((error: unknown) => update(index, 'stopped', messageOf(error)));
    }
  };
  await Promise.all(Array.from({ length: abreast }, runner));
}
