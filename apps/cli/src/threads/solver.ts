import type { Progress, Puzzle, Result } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';
import { cutShort, formatBounds } from '../solving';
import { watchInterrupt } from '../terminal/interrupt';
import { withProgress, type Advance } from '../terminal/progress';
import { unlessAborted, within } from '../waiting';
import { firstTry } from './first-try';
import type { Thread } from './protocol';

/** Solves one case at a time. */
export type Solver = (position: unknown, method: Method) => Promise<Result<unknown>>;

/** Most cases take less than it costs to start a thread, so each gets this long without one. */
const QUICK_MS = 60;
/** How long a search has to notice that it was aborted. */
const ABORT_MS = 1500;

function advanceOf(progress: Progress | undefined, share: number): Advance {
  const { expanded = 0, lowerBound = 0, upperBound } = progress ?? {};
  const note = `answer ${formatBounds(lowerBound, upperBound)}`;
  return { done: expanded, unit: 'node', share: share || undefined, note };
}

/**
 * A solver that keeps the main thread free for Ctrl-C and the progress bar: a case that is not quick
 * starts again on a worker. After Ctrl-C the result is `stopped`, with the bounds so far.
 */
export function createSolver(puzzle: Puzzle): Solver {
  let thread: Thread | undefined;

  return async (position, method) => {
    const quick = firstTry(puzzle, method, QUICK_MS)(position);
    if (quick) return quick;

    const interrupted = watchInterrupt();
    const worker = (thread ??= (await import('./thread')).createThread(puzzle));
    let progress: Progress | undefined;
    const search = worker.run({ job: 'solve', request: { position, method } }, (latest) => {
      progress = latest;
    });
    const result = await withProgress(
      (elapsedMs) => advanceOf(progress, elapsedMs / (method.timeLimitMs ?? Infinity)),
      () => unlessAborted(search, interrupted),
    );
    if (result) return result;
    if (!interrupted.aborted) return cutShort('maxStates', progress?.lowerBound);
    worker.abort();
    return (await within(ABORT_MS, search)) ?? cutShort('aborted', progress?.lowerBound);
  };
}
