import type { Progress, Puzzle, Result } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';
import { proxy } from 'comlink';
import { inWorker } from './pool';

interface Options extends Method {
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** `puzzle.solve`, off the page's thread. Gives `undefined` if `signal` ends it. */
export async function solveInWorker(
  puzzle: Puzzle,
  position: unknown,
  { signal, onProgress, ...options }: Options,
): Promise<Result<unknown> | undefined> {
  // Progress has a channel of its own, and can arrive after the result.
  let listener = onProgress;
  const report = onProgress && proxy((progress: Progress) => listener?.(progress));
  try {
    return await inWorker<Result<unknown>>(signal, (solver) =>
      solver.solve(puzzle.name, position, options, report),
    );
  } finally {
    listener = undefined;
  }
}
