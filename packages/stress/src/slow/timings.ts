import type { Timing } from '../result';

/** Keeps those of a run's timings that a report on its speed needs. */
export interface Timings {
  note(timing: Timing): void;
  /** The slowest first. */
  slowest(): Timing[];
  /** Cases that are worth a profile, in the order in which to try them. */
  samples(): Timing[];
}

const MOST_SLOWEST = 3;
/** A profiler slows a call severalfold, and a heavy case has too many states to count. */
const SAMPLE_CEILINGS_MS = [500, 50];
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
      const ceiling = SAMPLE_CEILINGS_MS.findLast((each) => elapsedMs <= each);
      if (ceiling && elapsedMs > (slowestUnder.get(ceiling)?.elapsedMs ?? 0)) {
        slowestUnder.set(ceiling, timing);
      }
    },
    slowest: () => slowest,
    samples() {
      const moderate = SAMPLE_CEILINGS_MS.flatMap((ceiling) => slowestUnder.get(ceiling) ?? []);
      return moderate.length > 0 ? moderate : slowest.slice(0, 1);
    },
  };
}
