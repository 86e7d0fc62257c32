import type { Puzzle } from '@puzzles/engine';
import { LANGUAGES } from '@puzzles/languages';
import { SECONDS, word } from './flag-values';
import { choiceFlag, generatorFlags, OUTPUT_FLAGS, timeLimitFlag, type Flag } from './flags';
import type { Usage } from './usage';

const COUNT = 1000;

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
        default: 10,
        description: 'how long to look for a smaller failure; 0 is no limit',
      },
      ...caseFlags(puzzle),
      ...OUTPUT_FLAGS.map((flag) =>
        flag.name === 'json' ? { ...flag, description: 'print one JSON object a solution' } : flag,
      ),
    ],
    examples: () => [
      'solution.py',
      'submissions/ --cases tests/ --output marks.csv',
      '--seed 7 --time-limit 2 -- ruby solution.rb',
    ],
  };
}
