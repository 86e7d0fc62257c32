import type { Puzzle } from '@puzzles/engine';
import { formatLine, isSetting, lineFields, usageOf } from '@puzzles/formats';
import { sourceOf } from '../puzzles';
import { spelled, type Flag } from '../usage/flags';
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

/** The puzzle's own examples, as they are typed in a shell. */
function casesOf(puzzle: Puzzle): string[] {
  if (puzzle.examples.length === 0) return [usageOf(puzzle)];
  return puzzle.examples.map(({ fields }) => {
    const line = formatLine(puzzle, puzzle.parse(fields)).replace(/\S*[*?]\S*/g, "'$&'");
    const settings = puzzle.fields.filter((field) => isSetting(field) && field.name in fields);
    return [line, ...settings.map(({ name }) => `--${spelled(name)} ${String(fields[name])}`)].join(
      ' ',
    );
  });
}

function flagRow({ name, short, value, description, default: usual }: Flag): Row {
  const term = `${short ? `-${short}, ` : ''}--${spelled(name)} ${value?.placeholder ?? ''}`.trim();
  return [term, usual === undefined ? description : `${description} (default: ${usual})`];
}

function wordRows(puzzle: Puzzle, { takes }: Usage): Row[] {
  switch (takes) {
    case 'case':
      return lineFields(puzzle).map(({ name, description }) => [name.toUpperCase(), description]);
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
        ['COMMAND', `is started once a case, reads ${usageOf(puzzle)} and prints the answer`],
      ];
    case 'nothing':
      return [];
  }
}

/** The help of the program, or of one puzzle. */
export function overview(puzzles: readonly Puzzle[]): string[] {
  const examples = puzzles.flatMap((puzzle) =>
    [`solve ${casesOf(puzzle)[0]}`, 'batch cases.csv', 'stress solution.py', 'solve --help'].map(
      (words) => `puzzles ${sourceOf(puzzle)} ${words}`,
    ),
  );
  return [
    `Usage: puzzles ${puzzles.map(sourceOf).join('|')} COMMAND [flags]`,
    ...(puzzles.length > 1
      ? ['       puzzles ./FILE.js COMMAND [flags], for a puzzle of your own']
      : []),
    '',
    'Exact puzzle solvers: the proved minimum, with the moves.',
    ...table(
      'Puzzles',
      puzzles.map(({ name, summary }) => [name, summary]),
    ),
    ...table(
      'Commands',
      commandsOf(puzzles[0]).map(({ name, summary }) => [name, summary]),
    ),
    ...table('Flags', [
      ['-h, --help', "this page, or a command's own"],
      ['-V, --version', 'the version'],
    ]),
    ...section('Examples', examples),
    ...table('Exit codes', EXIT_CODES),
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
