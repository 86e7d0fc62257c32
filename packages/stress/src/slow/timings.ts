import type { Timing } from '../result';

/** Keeps those of a run's timings that a report on its speed needs. */
export interface Timings {
  note(timing: Timing): void;
  /** The slowest first. */
  slowest(): Timing[];
  /** The slowest case of moderate time, and the slowest that took under a tenth of that limit. */
  moderate(): Timing[];
}

const MOST_SLOWEST = 3;
export const MODERATE_MS = 500;
const CEILINGS_MS = [MODERATE_MS, MODERATE_MS / 10];
/** In a quicker call, the profile shows little but noise. */
const LEAST_SAMPLE_MS = 5;

export function createTimings(): Timings {
  let slowest: Timing[] = [];
  const slowestUnder = new Map<number, Timing>();
  return {
    note(timing) {
      const { elapsedMs, answered } = timing;
      slowest = [...slowest, timing].sort((a, b) => b.elapsedMs - a.elapsedMs);
      slowest.splice(MOST_SLOWEST);
      if (!answered || elapsedMs < LEAST_SAMPLE_MS) return;
      const ceiling = CEILINGS_MS.findLast((each) => elapsedMs <= each);
      if (ceiling && elapsedMs > (slowestUnder.get(ceiling)?.elapsedMs ?? 0)) {
        slowestUnder.set(ceiling, timing);
      }
    },
    slowest: () => slowest,
    moderate: () => CEILINGS_MS.flatMap((ceiling) => slowestUnder.get(ceiling) ?? []),
  };
}
