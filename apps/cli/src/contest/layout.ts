/** How the files of a package hold their cases. */
import type { GeneratedCase, ProgramFormat, Puzzle, TypedField } from '@puzzles/engine';
import { typedField } from '@puzzles/engine/solver';
import { formatProgramInput, lineFields } from '@puzzles/formats';
import { extrasOf } from '@puzzles/stress';

export type Case = GeneratedCase<unknown>;

/** Where an input may hold several cases, it gets up to this many. */
export const MOST_IN_FILE = 20;

/** The judge's `programFormat` with nothing left out. Each text ends its last line. */
export type Layout = Required<ProgramFormat>;

const asLines = (text: string): string => (text.endsWith('\n') ? text : `${text}\n`);

export function layoutOf(puzzle: Puzzle): Layout {
  const format = extrasOf(puzzle).programFormat;
  return {
    cases: format.cases ?? 'one',
    input: (position) => asLines(format.input?.(position) ?? formatProgramInput(puzzle, position)),
    output: (answer, number) => asLines(format.output?.(answer, number) ?? String(answer)),
  };
}

/** The `.in` and `.ans` files of some cases, by their paths in `folder`. */
export function dataFiles(layout: Layout, folder: string, cases: Case[]): [string, string][] {
  const size = layout.cases === 'one' ? 1 : MOST_IN_FILE;
  const count = Math.ceil(cases.length / size);
  return Array.from({ length: count }).flatMap((_, index): [string, string][] => {
    const group = cases.slice(index * size, (index + 1) * size);
    const stem = `${folder}/${String(index + 1).padStart(String(count).length, '0')}`;
    const head = layout.cases === 'counted' ? `${group.length}\n` : '';
    return [
      [`${stem}.in`, head + group.map(({ position }) => layout.input(position)).join('')],
      [`${stem}.ans`, group.map(({ expected }, at) => layout.output(expected, at + 1)).join('')],
    ];
  });
}

const TYPE_OF_KIND = { text: 'string', integer: 'long', integers: 'long[]' } as const;

/** The fields of the contest layout, or undefined for a puzzle whose cases are plain lines. */
export function typedFieldsOf(puzzle: Puzzle): TypedField[] | undefined {
  if (!puzzle.fields.some(typedField)) return undefined;
  return lineFields(puzzle).map(
    (field) => typedField(field) ?? { name: field.name, type: TYPE_OF_KIND[field.kind] },
  );
}
