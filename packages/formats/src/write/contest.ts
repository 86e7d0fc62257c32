import type { Puzzle } from '@puzzles/engine';
import { caseJson, shapeOf, typedField } from '@puzzles/engine/solver';
import { hasTypes, lineFields } from '../case';
import { formatLine } from './line';

/** A list follows its length. Numbers and characters share a line; strings and lists do not. */
function linesOf(value: unknown, isNested: boolean): unknown[] {
  if (!Array.isArray(value)) return [value];
  const items = isNested ? value.flatMap((item) => linesOf(item, false)) : [value.join(' ')];
  return [value.length, ...items];
}

/**
 * What a program reads on stdin, and an `.in` file holds, with its last line end. A puzzle with typed
 * fields has the contest layout, with each field on lines of its own. Any other has the plain line.
 */
export function formatProgramInput<P>(
  puzzle: Pick<Puzzle<P>, 'fields' | 'format'>,
  position: P,
): string {
  if (!hasTypes(puzzle)) return `${formatLine(puzzle, position)}\n`;
  const values = caseJson(puzzle, position);
  const lines = lineFields(puzzle).flatMap((field) => {
    const typed = typedField(field);
    return linesOf(
      values[field.name],
      typed !== undefined && shapeOf(typed.type).levels.length > 1,
    );
  });
  return `${lines.join('\n')}\n`;
}
