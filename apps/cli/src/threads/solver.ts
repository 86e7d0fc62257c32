import type { Progress, Puzzle, Result } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';
import { cutShort, formatBounds } from '../solving';
import { watchInterrupt } from '../terminal/interrupt';
import { withProgress, type Advance } from '../terminal/progress';
import { unlessAborted, within } from '../waiting';
import { createPool, CutShort, GRACE_MS } from './pool';

/** Solves one case at a time. */
export type Solver = (position: unknown, method: Method) => Promise<Result<unknown>>;

function advanceOf(progress: Progress | undefined, share: number): Advance {
  const { expanded = 0, lowerBound = 0, upperBound } = progress ?? {};
  const note = `answer ${formatBounds(lowerBound, upperBound)}`;
  return { done: expanded, unit: 'node', share: share || undefined, note };
}

/** A solver on a worker, with a progress bar. After Ctrl-C it gives the bounds so far. */
export function createSolver(puzzle: Puzzle): Solver {
  const pool = createPool(puzzle);

  return async (position, method) => {
    const { timeLimitMs = Infinity } = method;
    let progress: Progress | undefined;
    const onReport = (latest: Progress): void => void (progress = latest);
    const search = pool
      .run('solve', { position, method }, { timeLimitMs, onReport })
      .catch((error: unknown) => {
        if (error instanceof CutShort) return cutShort(error.reason, progress?.lowerBound);
        throw error;
      });
    const result = await withProgress(
      (elapsedMs) => advanceOf(progress, elapsedMs / timeLimitMs),
      () => unlessAborted(search, watchInterrupt()),
    );
    if (result) return result;
    pool.abort();
    return (await within(GRACE_MS, search)) ?? cutShort('aborted', progress?.lowerBound);
  };
}
