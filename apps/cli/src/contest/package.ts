/** A problem package in the `legacy` version of the Kattis format, which DOMjudge also reads. */
import { randomUUID } from 'node:crypto';
import type { Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { formatProgramInput, isAccepted } from '@puzzles/formats';
import { measureOf } from '@puzzles/reporting';
import { entryOf } from '../puzzles';
import { dataFiles, layoutOf, typedFieldsOf, type Case } from './layout';
import { draftOf, statementOf } from './statement';
import { readerLike, readerOfFields, validatorOf } from './validator';

export const ACCEPTED = 'submissions/accepted';
const STATEMENT = 'problem_statement/problem.en.tex';
const VALIDATOR = 'input_validators/validate.py';

export interface ProblemPackage {
  files: [path: string, text: string][];
  /** What is left for the setter to do. */
  chores: string[];
}

export const isJudged = (puzzle: Puzzle, position: unknown): boolean =>
  isAccepted(() => puzzle.parse(puzzle.format(position), { strict: true }));

function metadataOf({ title }: Puzzle, cases: readonly Case[]): string {
  const isWhole = cases.every(({ expected }) => Number.isInteger(expected));
  const tolerance = isWhole ? '' : 'validator_flags: float_tolerance 1e-6\n';
  return `name: ${JSON.stringify(title)}\nuuid: ${randomUUID()}\n${tolerance}`;
}

export async function packageOf(
  puzzle: Puzzle,
  samples: Case[],
  secrets: Case[],
): Promise<ProblemPackage> {
  const layout = layoutOf(puzzle);
  const cases = [...samples, ...secrets];
  // The stated limits hold only for cases that keep to them, and can be checked only in a known form.
  const areLimitsKnown = cases.every(
    ({ position }) =>
      isJudged(puzzle, position) && layout.input(position) === formatProgramInput(puzzle, position),
  );
  const kit = areLimitsKnown ? (await entryOf(puzzle)?.contest?.())?.kit : undefined;
  const fields = areLimitsKnown ? typedFieldsOf(puzzle) : undefined;
  const stated = kit?.readCase ?? (fields && readerOfFields(fields));
  const reader = stated ?? readerLike(cases.map(({ position }) => layout.input(position)));
  const body = kit?.statement ?? draftOf(puzzle, layout, fields);

  const files: ProblemPackage['files'] = [
    ['problem.yaml', metadataOf(puzzle, cases)],
    [STATEMENT, statementOf(puzzle, layout, body, measureOf(puzzle, cases[0].position))],
    [VALIDATOR, validatorOf(reader, layout)],
    ...dataFiles(layout, 'data/sample', samples),
    ...dataFiles(layout, 'data/secret', secrets),
  ];
  if (kit) files.push([`${ACCEPTED}/solution.cpp`, kit.accepted]);

  const definition = definitionOf(puzzle);
  const rules = (['valid', 'refuse'] as const)
    .filter((name) => definition && name in definition)
    .join(' and ');
  const chores = [
    `finish ${STATEMENT}`,
    'give the author and the license in problem.yaml',
    !stated && `check the limits in ${VALIDATOR}, which are those of these cases`,
    stated && rules && `add the rules of the puzzle's ${rules} to ${VALIDATOR}`,
    !kit && `put a right solution in ${ACCEPTED}`,
  ];
  return { files, chores: chores.filter((chore): chore is string => Boolean(chore)) };
}
