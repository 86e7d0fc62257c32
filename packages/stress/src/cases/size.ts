import type { Puzzle } from '@puzzles/engine';
import { formatLine } from '@puzzles/formats';

/** How long each field of a case is: the characters of a text or a number, the items of a list. */
export function lengthsOf(puzzle: Puzzle, position: unknown): number[] {
  const fields = puzzle.format(position);
  return puzzle.fields.map(({ name }) => {
    const value = fields[name] ?? '';
    return (typeof value === 'number' ? String(value) : value).length;
  });
}

/** Negative if `a` is the smaller case: its line is shorter, or else its first field. */
export function compareSizes(puzzle: Puzzle, a: unknown, b: unknown): number {
  return (
    formatLine(puzzle, a).length - formatLine(puzzle, b).length ||
    lengthsOf(puzzle, a)[0] - lengthsOf(puzzle, b)[0]
  );
}

/** The *weight* of a case: the puzzle's estimate of the work, or else the length of its line. */
export function weightOf(puzzle: Puzzle, position: unknown): number {
  return puzzle.judge.workload?.(position) ?? formatLine(puzzle, position).length;
}
