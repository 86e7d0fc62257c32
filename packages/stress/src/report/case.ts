import type { Puzzle } from '@puzzles/engine';
import { caseJson, typedField } from '@puzzles/engine/solver';
import { formatLine, lineFields } from '@puzzles/formats';

/** A case on one line: as the judge writes it if its fields are typed, and else as the plain line. */
export function showCase(puzzle: Puzzle, position: unknown): string {
  if (!puzzle.fields.some(typedField)) return formatLine(puzzle, position);
  const values = caseJson(puzzle, position);
  return lineFields(puzzle)
    .map(({ name }) => `${name} = ${JSON.stringify(values[name])}`)
    .join(', ');
}
