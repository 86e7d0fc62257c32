/** Drafts the statement of a package, in LaTeX. */
import type { Puzzle, TypedField } from '@puzzles/engine';
import { shapeOf } from '@puzzles/engine/solver';
import { lineFields } from '@puzzles/formats';
import type { Measure } from '@puzzles/reporting';
import { describeLimits } from '../limits';
import { MOST_IN_FILE, type Layout } from './layout';

const NAMED: Readonly<Record<string, string | undefined>> = {
  '\\': 'textbackslash',
  '^': 'textasciicircum',
  '~': 'textasciitilde',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
};

const SEVERAL: Record<Layout['cases'], string[]> = {
  one: [],
  counted: [
    `The first line holds the number of cases, from $1$ to $${MOST_IN_FILE}$. The cases follow.`,
  ],
  untilEnd: ['Cases follow each other until the input ends.'],
};

/** A user's text stays text, on one line. */
function escaped(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\^~<>|#$%&_{}]/g, (sign) => (NAMED[sign] ? `\\${NAMED[sign]}{}` : `\\${sign}`));
}

const code = (text: string): string => `\\texttt{${escaped(text.trim())}}`;

function linesOf(levels: readonly string[], item: string): string {
  if (levels.length === 0) return `a line with one ${item}`;
  if (levels[0] === 'string') return 'a line with a string';
  const items =
    levels.length > 1
      ? `for each item ${linesOf(levels.slice(1), item)}`
      : `a line with that many ${item}s`;
  return `a line with its length, then ${items}`;
}

function itemOf(field: TypedField): string {
  const { item, levels } = shapeOf(field.type);
  const lines = linesOf(levels, item === 'long' ? 'integer' : item);
  const meaning = field.description === undefined ? '' : ` (${escaped(field.description)})`;
  const limits = describeLimits(field).join(', ');
  return `\\item ${code(field.name)}${meaning}: ${lines}.${limits && ` Limits: ${escaped(limits)}.`}`;
}

/** The rules and the input. Without `fields`, the form of a case is left for the setter to give. */
export function draftOf(puzzle: Puzzle, layout: Layout, fields?: readonly TypedField[]): string {
  const names = lineFields(puzzle).map(({ name }) => code(name));
  const oneCase = fields
    ? ['A case holds, in this order:', '\\begin{itemize}', ...fields.map(itemOf), '\\end{itemize}']
    : ['% Give the form of a case, and its limits.', `A case is made from ${names.join(', ')}.`];
  return [
    '% Tell the rules in full.',
    escaped(puzzle.summary),
    '',
    '\\section*{Input}',
    '',
    ...SEVERAL[layout.cases],
    ...oneCase,
    '',
  ].join('\n');
}

export function statementOf(
  puzzle: Puzzle,
  layout: Layout,
  body: string,
  measure: Measure,
): string {
  const least = measure === 'moves' ? 'the least number of moves' : 'the least total cost';
  return [
    `%% plainproblemname: ${puzzle.title.replace(/\s+/g, ' ')}`,
    `\\problemname{${escaped(puzzle.title)}}`,
    '',
    body,
    '\\section*{Output}',
    '',
    `${layout.cases === 'one' ? 'Print' : 'For each case, print'} ${least}, as in ${code(layout.output(4, 1))}.`,
    `If there is no solution, print ${code(layout.output(-1, 1))}.`,
    '',
  ].join('\n');
}
