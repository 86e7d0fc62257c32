import type { StopReason } from '../result';
import type { Meter } from './meter';
import type { Pause, Walk } from './run';

/** What a driver shares with its walk: the meter, and the count of expansions at which to pause. */
export interface Pace {
  readonly meter: Meter;
  expandUntil: number;
}

/** How far one call of a driver got: to the end of its share, a limit, or the end of the walk. */
export type Advance = 'paused' | 'done' | StopReason;

/** Advances a walk by at most `nodes` expansions and about `ms` milliseconds. */
export type Driver = (nodes?: number, ms?: number) => Advance;

/**
 * The one place where walks are resumed, and so where the limits on nodes and time act. Unless it
 * pauses, it ends the walk, which then closes the user's iterators and restores an in-place state.
 */
export function createDriver(run: Pace, walk: Walk): Driver {
  const { meter } = run;
  let pause: Pause = 'poll';

  function advance(nodes: number, ms: number): Advance {
    const deadline = meter.elapsedMs() + ms;
    if (ms < Infinity) meter.watchClock();
    run.expandUntil = Math.min(meter.expanded + nodes, meter.maxNodes);
    for (let first = true; ; first = false) {
      // A new walk first gets to see whether the start is a goal, whatever the limits.
      const fresh = first && meter.expanded === 0 && pause === 'poll';
      const reason = fresh ? undefined : meter.poll();
      if (reason) return reason;
      if (pause === 'expand' && meter.expanded >= run.expandUntil) {
        return meter.expanded >= meter.maxNodes ? 'maxNodes' : 'paused';
      }
      if (!first && ms < Infinity && meter.elapsedMs() >= deadline) return 'paused';
      const next = walk.next();
      if (next.done) return next.value ?? 'done';
      pause = next.value;
    }
  }

  return (nodes = Infinity, ms = Infinity) => {
    let outcome: Advance | undefined;
    try {
      return (outcome = advance(nodes, ms));
    } finally {
      if (outcome !== 'paused') walk.return(undefined);
    }
  };
}

/** Runs a walk to its end, and returns the limit that ended it, if one did. */
export function drive(run: Pace, walk: Walk): StopReason | undefined {
  const advance = createDriver(run, walk)();
  return advance === 'done' || advance === 'paused' ? undefined : advance;
}
