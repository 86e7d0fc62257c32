import type { Puzzle } from '@puzzles/engine';
import { isSetting } from '@puzzles/formats';
import { LANGUAGES, type LanguageName } from '@puzzles/languages';
import { integer, SECONDS, word } from './flag-values';
import { choiceFlag, generatorFlags, OUTPUT_FLAGS, timeLimitFlag, type Flag } from './flags';
import type { Flags } from './flags';
import type { Usage } from './usage';

const COUNT = 1000;
const FORMATS = ['text', 'jsonl', 'csv', 'junit', 'gradescope'] as const;

/** The flags that only `stress` has. */
export interface OwnFlags {
  source?: boolean;
  language?: LanguageName;
  cases?: string;
  suite?: string;
  score?: boolean;
  feedback?: string;
  profile?: boolean;
  sandbox?: boolean;
}

export type StressFlags = Flags & OwnFlags;

/** A puzzle's own setting or knob may have the name of one of these, and then takes its place. */
const YIELDING_FLAGS: readonly Flag[] = [
  {
    name: 'suite',
    value: word('FILE'),
    description: 'open with this suite, as stored by generate --suite',
    conflicts: ['cases'],
  },
  { name: 'profile', description: 'show where the time goes, even if the solution is not slow' },
  { name: 'score', description: 'run every case, and count those that pass' },
  { name: 'feedback', value: word('FOLDER'), description: "write each solution's whole report" },
  {
    name: 'sandbox',
    description: 'run solutions under bubblewrap, with no network or files of yours',
  },
  {
    name: 'workers',
    value: integer(1),
    description: 'how many solutions run at once (default: one a core)',
  },
];

function isPuzzlesOwn({ fields, generator }: Puzzle, flag: string): boolean {
  return [...fields.filter(isSetting), ...generator.knobs].some(({ name }) => name === flag);
}

/** The flags without those that belong to the puzzle, but have the name of one of this command's. */
export function commandFlagsOf(puzzle: Puzzle, flags: StressFlags): StressFlags {
  const taken = YIELDING_FLAGS.filter(({ name }) => isPuzzlesOwn(puzzle, name));
  return { ...flags, ...Object.fromEntries(taken.map(({ name }) => [name, undefined])) };
}

function outputFlags(): Flag[] {
  const changed: Record<string, Partial<Flag>> = {
    json: { description: 'print one JSON object a solution' },
    format: choiceFlag('format', 'the form of the output', FORMATS, { json: 'jsonl' }),
  };
  return OUTPUT_FLAGS.map((flag) => ({ ...flag, ...changed[flag.name] }));
}

function solutionFlags({ judge }: Puzzle): Flag[] {
  const names = LANGUAGES.map(({ name }) => name);
  const aliases = Object.fromEntries(
    LANGUAGES.flatMap(({ name, extensions }) =>
      extensions.map((ending) => [ending.slice(1), name]),
    ),
  );
  return [
    {
      name: 'source',
      description: 'take every word for a source file or a folder, never a command',
    },
    choiceFlag('language', 'the same, and say the language', names, aliases),
    {
      name: 'module',
      value: word('FILE'),
      description: `JavaScript that defines or exports ${judge.functionName}, run in this folder`,
      conflicts: ['source', 'language'],
    },
  ];
}

function caseFlags(puzzle: Puzzle): Flag[] {
  const { judge, generator } = puzzle;
  const choosing = ['count', 'size', 'trap', 'answer', 'solvable', 'unsolvable'];
  return [
    {
      name: 'cases',
      value: word('PATH'),
      description: 'run your own cases: a file, or a folder of .in and .out files',
      conflicts: [...choosing, ...generator.knobs.map(({ name }) => name)],
    },
    ...generatorFlags(puzzle, COUNT, `the most; default: ${generator.size.strictMax}`).map((flag) =>
      // Without a default, the command can tell that a count was typed.
      flag.name === 'count'
        ? { ...flag, default: undefined, description: `${flag.description} (default: ${COUNT})` }
        : flag,
    ),
    {
      name: 'strict',
      description: `only what ${judge.name} could send: the default, unless a flag asks for more`,
    },
    { name: 'noStrict', description: 'also cases that it would not send', conflicts: ['strict'] },
  ];
}

export function stressUsage(puzzle: Puzzle): Usage {
  return {
    name: 'stress',
    summary: 'test your own solution, and find a small case on which it fails',
    words: '(FILE... | FOLDER | -- COMMAND...)',
    takes: 'program',
    flags: [
      ...solutionFlags(puzzle),
      timeLimitFlag('how long your solution may take on a case'),
      {
        name: 'shrinkTime',
        value: SECONDS,
        description: 'how long to look for a smaller failure, and for its name; 0 is no limit',
      },
      ...caseFlags(puzzle),
      ...YIELDING_FLAGS.filter(({ name }) => !isPuzzlesOwn(puzzle, name)),
      ...outputFlags(),
    ],
    examples: () => [
      'solution.py',
      'submissions/ --score --feedback reports/ --output marks.csv',
      '--seed 7 --time-limit 2 -- ruby solution.rb',
    ],
  };
}
