import type { Puzzle } from '@puzzles/engine';
import { usualThreadCount } from '../threads/capacity';
import { createPool } from '../threads/pool';
import type { Flags } from '../usage/flags';
import type { Tally } from './slice';
import type { Task } from './task';

/** Runs `batch` or `check` over a file. Gives the tally, or undefined after Ctrl-C. */
export async function startOnFile(
  command: Task['command'],
  puzzle: Puzzle,
  path: string,
  flags: Flags,
): Promise<Tally | undefined> {
  // The first worker starts while this thread loads the readers, which takes about as long.
  const pool = createPool(puzzle, flags.workers ?? usualThreadCount());
  const { runFile } = await import('./file');
  return runFile(command, puzzle, pool, path, flags);
}
