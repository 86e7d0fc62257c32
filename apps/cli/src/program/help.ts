import type { Field, Puzzle } from '@puzzles/engine';
import { typedField } from '@puzzles/engine/solver';
import { isSetting, lineFields, usageOf } from '@puzzles/formats';
import { describeLimits } from '../limits';
import { listClassics, loadPuzzle, PUZZLES, sourceOf } from '../puzzles';
import { spelled, type Flag } from '../usage/flags';
import { LANGUAGE } from '../usage/starter';
import type { Usage } from '../usage/usage';
import { commandsOf } from './commands';

type Row = readonly [term: string, meaning: string];

const WIDTH = 80;

const EXIT_CODES: readonly Row[] = [
  ['0', 'every case was answered (-1 is an answer)'],
  ['1', 'check or stress found a mismatch'],
  ['2', 'bad input or usage'],
  ['3', 'a limit stopped a search'],
];

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', `${title}:`, ...lines.map((line) => `  ${line}`.trimEnd())];
}

/** Two columns, the second wrapped. */
function table(title: string, rows: readonly Row[]): string[] {
  const indent = Math.max(0, ...rows.map(([term]) => term.length)) + 2;
  const part = new RegExp(`\\S.{0,${WIDTH - indent - 3}}(?=\\s|$)|\\S+`, 'g');
  const lines = rows.flatMap(([term, meaning]) =>
    (meaning.match(part) ?? ['']).map((text, at) => (at === 0 ? term : '').padEnd(indent) + text),
  );
  return section(title, lines);
}

function shellWord(value: string | number | undefined): string {
  const text = String(value);
  return /^[\w+,./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The puzzle's own examples, as they are typed in a shell. */
function casesOf(puzzle: Puzzle): string[] {
  if (puzzle.examples.length === 0) return [usageOf(puzzle)];
  return puzzle.examples.map(({ fields }) => {
    const values = puzzle.format(puzzle.parse(fields));
    const wordsOf = ({ name }: Field): string[] => [values[name] ?? []].flat().map(shellWord);
    const settings = puzzle.fields.filter((field) => isSetting(field) && field.name in fields);
    return [
      ...lineFields(puzzle).flatMap(wordsOf),
      ...settings.flatMap((field) => [`--${spelled(field.name)}`, ...wordsOf(field)]),
    ].join(' ');
  });
}

function fieldRow(field: Field): Row {
  const typed = typedField(field);
  if (!typed) return [field.name.toUpperCase(), field.description];
  const type = /[[<]/.test(typed.type) ? `${typed.type}, as JSON` : typed.type;
  const limits = describeLimits(typed).join(', ');
  const parts = [typed.description, type, limits && `from the judge: ${limits}`];
  return [field.name.toUpperCase(), parts.filter(Boolean).join('; ')];
}

function flagRow({ name, short, value, description, default: usual }: Flag): Row {
  const term = `${short ? `-${short}, ` : ''}--${spelled(name)} ${value?.placeholder ?? ''}`.trim();
  return [term, usual === undefined ? description : `${description} (default: ${usual})`];
}

function wordRows(puzzle: Puzzle, { takes }: Usage): Row[] {
  switch (takes) {
    case 'case':
      return lineFields(puzzle).map(fieldRow);
    case 'file':
      return [
        [
          'FILE',
          `lines of ${usageOf(puzzle)}, JSON, CSV or a judge's examples; - or none is stdin`,
        ],
      ];
    case 'program':
      return [
        ['FILE', `defines ${puzzle.judge.functionName}, as written for the judge`],
        ['COMMAND', `reads ${usageOf(puzzle)} on stdin, and prints the answer`],
      ];
    case 'language':
      return [['LANGUAGE', LANGUAGE.wanted]];
    case 'nothing':
      return [];
  }
}

/** What follows the list of puzzles. Each puzzle has the same commands. */
function commonHelp(puzzles: readonly Puzzle[], moreExamples: string[] = []): string[] {
  const examples = puzzles.flatMap((puzzle) =>
    [`solve ${casesOf(puzzle)[0]}`, 'batch cases.csv', 'stress solution.py', 'solve --help'].map(
      (words) => `puzzles ${sourceOf(puzzle)} ${words}`,
    ),
  );
  return [
    ...table(
      'Commands',
      commandsOf(puzzles[0]).map(({ name, summary }) => [name, summary]),
    ),
    ...table('Flags', [
      ['-h, --help', "this page, or a command's own"],
      ['-V, --version', 'the version'],
    ]),
    ...section('Examples', [...examples, ...moreExamples]),
    ...table('Exit codes', EXIT_CODES),
  ];
}

export async function programHelp(): Promise<string[]> {
  const puzzles = await Promise.all(Object.keys(PUZZLES).map(loadPuzzle));
  const classics = await listClassics();
  const classic = await loadPuzzle(classics[0].name);
  return [
    `Usage: puzzles ${puzzles.map(sourceOf).join('|')} COMMAND [flags]`,
    '       puzzles CLASSIC COMMAND [flags], by its number or its short name',
    '       puzzles ./FILE.js COMMAND [flags], for a puzzle of your own',
    "       puzzles stress FILE... [flags], where the function's name tells the puzzle",
    '',
    'Exact puzzle solvers: the proved minimum, with the moves.',
    ...table(
      'Puzzles',
      puzzles.map(({ name, summary }) => [name, summary]),
    ),
    ...table(
      "Classics, by LeetCode's numbers",
      classics.map(({ name, alias, title }) => [`${name.padEnd(4)} ${alias}`, title]),
    ),
    ...commonHelp(puzzles, [`puzzles ${sourceOf(classic)} solve ${casesOf(classic)[0]}`]),
  ];
}

export function puzzleHelp(puzzle: Puzzle): string[] {
  return [
    `Usage: puzzles ${sourceOf(puzzle)} COMMAND [flags]`,
    '',
    `${puzzle.title}: ${puzzle.summary}`,
    ...table('A case', lineFields(puzzle).map(fieldRow)),
    ...commonHelp([puzzle]),
  ];
}

export function commandHelp(puzzle: Puzzle, command: Usage): string[] {
  const call = `puzzles ${sourceOf(puzzle)} ${command.name}`;
  const traps = command.flags.some(({ name }) => name === 'trap') ? puzzle.generator.traps : [];
  return [
    `Usage: ${call} [flags] ${command.words}`.trimEnd(),
    '',
    `${puzzle.title}: ${command.summary}.`,
    ...table('Arguments', wordRows(puzzle, command)),
    ...table('Flags', command.flags.map(flagRow)),
    ...table(
      'Traps',
      traps.map(({ name, description }) => [name, description]),
    ),
    ...section(
      'Examples',
      command.examples(casesOf(puzzle)).map((words) => `${call} ${words}`),
    ),
  ];
}
