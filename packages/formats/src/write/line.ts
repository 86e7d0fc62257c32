import type { Field, Puzzle } from '@puzzles/engine';
import { caseJson, typedField } from '@puzzles/engine/solver';
import { lineFields } from '../case';

function wordsOf(field: Field, value: unknown): unknown {
  if (!typedField(field)) return value === '' ? '""' : (value ?? []);
  return typeof value === 'string' && /^[a-z\d]+$/i.test(value) ? value : JSON.stringify(value);
}

/**
 * The plain line of a case: its values in order, with spaces between them. An empty value is `""`. A
 * typed value is JSON, where a string of letters and digits needs no quotes.
 */
export function formatLine<P>(puzzle: Pick<Puzzle<P>, 'fields' | 'format'>, position: P): string {
  const values = caseJson(puzzle, position);
  return lineFields(puzzle)
    .flatMap((field) => wordsOf(field, values[field.name]))
    .join(' ');
}

/** Moves as text: `R@2 B@2`, or `-25 +36`. */
export function formatMoves<M>(
  puzzle: { formatMove(move: M): string },
  moves: readonly M[],
): string {
  return moves.map((move) => puzzle.formatMove(move)).join(' ');
}
