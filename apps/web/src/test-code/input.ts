import type { Puzzle } from '@puzzles/engine';
import { draftOf } from '../address/draft';

/** A case as the judge sends it, each part with its name: `holes = [38,45]`. */
export function describeInput(puzzle: Puzzle, position: unknown): string[] {
  const { texts } = draftOf(puzzle, puzzle.format(position));
  return puzzle.fields
    .filter((field) => field.default === undefined)
    .map(({ name, kind }) => `${name} = ${kind === 'integers' ? `[${texts[name]}]` : texts[name]}`);
}
