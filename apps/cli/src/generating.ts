import { InputError, type GenerateOptions, type Puzzle } from '@puzzles/engine';
import { isSetting } from '@puzzles/formats';
import type { Oracle } from '@puzzles/stress';
import { createPool, CutShort } from './threads/pool';
import type { Flags } from './usage/flags';

/** Short enough to type again. */
const RANDOM_SEEDS = 1_000_000;

/** What the flags ask of the puzzle's generator. Without `--seed`, the seed is random. */
export function generateOptionsOf(puzzle: Puzzle, flags: Flags): GenerateOptions {
  const { seed = Math.floor(Math.random() * RANDOM_SEEDS), size, answer, trap, strict } = flags;
  const solvable = flags.solvable ?? (flags.unsolvable ? false : undefined);
  const knobs: Record<string, number> = {};
  for (const { name } of [...puzzle.generator.knobs, ...puzzle.fields.filter(isSetting)]) {
    const value = flags[name];
    if (typeof value === 'number') knobs[name] = value;
  }
  return { seed, size, solvable, answer, trap, strict, knobs };
}

export type Draw = Oracle['draw'];

/** Runs generators on a worker, since finding and proving one case may take long. */
export function createDraw(puzzle: Puzzle): Draw {
  const pool = createPool(puzzle);
  return (request, count) =>
    pool.run('draw', { request, count }).catch((error: unknown) => {
      if (!(error instanceof CutShort)) throw error;
      throw new InputError('the generator ran out of memory; ask for a smaller --size');
    });
}
