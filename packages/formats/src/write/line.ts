import type { Puzzle } from '@puzzles/engine';
import { lineFields } from '../case';

/** The plain line of a case: `BOARD HAND`, or `START GOAL HOLE...`. An empty value is `""`. */
export function formatLine<P>(puzzle: Pick<Puzzle<P>, 'fields' | 'format'>, position: P): string {
  const fields = puzzle.format(position);
  return lineFields(puzzle)
    .flatMap(({ name }) => fields[name] ?? [])
    .map((value) => (value === '' ? '""' : value))
    .join(' ');
}

/** Moves as text: `R@2 B@2`, or `-25 +36`. */
export function formatMoves<M>(
  puzzle: { formatMove(move: M): string },
  moves: readonly M[],
): string {
  return moves.map((move) => puzzle.formatMove(move)).join(' ');
}
