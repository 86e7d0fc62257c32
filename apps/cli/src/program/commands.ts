import type { Puzzle } from '@puzzles/engine';
import { usageOf } from '@puzzles/formats';
import { SECONDS, word, type Flag } from './flag';
import {
  generatorFlags,
  inputFlags,
  JSON_FLAG,
  OUTPUT_FLAGS,
  SEED_FLAG,
  solvingFlags,
  timeLimitFlag,
  type Flags,
} from './flags';

/** What a command does. It reports through stdout, stderr and the exit code. */
export type Run = (puzzle: Puzzle, words: string[], flags: Flags) => Promise<void>;

export interface Command {
  name: string;
  summary: string;
  /** What it takes besides flags, as help spells it. */
  usage: string;
  /** What those words are. The puzzle judges a case, and any words can be a program. */
  takes: 'case' | 'file' | 'program' | 'nothing';
  flags: readonly Flag[];
  /** Arguments that show its use, given those of the puzzle's own examples. */
  examples(cases: string[]): string[];
  load(): Promise<{ run: Run }>;
}

/** Every command, for one puzzle. Only the one that runs is loaded. */
export function commandsOf(puzzle: Puzzle): Command[] {
  const { judge, generator } = puzzle;
  const solving = solvingFlags(puzzle);
  const onCase = { usage: usageOf(puzzle), takes: 'case', flags: [JSON_FLAG, ...solving] } as const;
  const onFile = {
    usage: '[FILE|-]',
    takes: 'file',
    flags: [...OUTPUT_FLAGS, ...inputFlags(puzzle), ...solving],
  } as const;
  const judged = `only what ${judge.name} could send`;
  return [
    {
      name: 'solve',
      summary: 'print the proved minimum of one case, and every move',
      ...onCase,
      examples: (cases) => [...cases, `${cases[0]} --algorithm bfs --json`],
      load: () => import('../commands/solve'),
    },
    {
      name: 'batch',
      summary: 'answer every case of a file, in order',
      ...onFile,
      examples: () => ['cases.txt', 'cases.csv --output answers.csv', '- --json < cases.jsonl'],
      load: () => import('../commands/batch'),
    },
    {
      name: 'check',
      summary: "test each case's expected answer, and replay its moves",
      ...onFile,
      examples: () => ['examples.txt', 'cases.jsonl --json'],
      load: () => import('../commands/check'),
    },
    {
      name: 'generate',
      summary: 'make random cases, with their answers',
      usage: '',
      takes: 'nothing',
      flags: [
        ...generatorFlags(puzzle, 10, `default: ${generator.size.default}`),
        { name: 'strict', description: judged },
        timeLimitFlag('how long to look for a case'),
        ...OUTPUT_FLAGS,
        {
          name: 'dir',
          value: word('FOLDER'),
          description: 'write numbered .in and .out files, which `oj test` runs',
          conflicts: ['output', 'format', 'json'],
        },
      ],
      examples: () => [
        '--count 100 --seed 1',
        ...generator.traps.slice(0, 1).map(({ name }) => `--trap ${name} --format csv`),
        '--count 20 --strict --dir test',
      ],
      load: () => import('../commands/generate'),
    },
    {
      name: 'compare',
      summary: 'solve one case with every algorithm and memo',
      ...onCase,
      examples: ([first]) => [`${first} --time-limit 1`, `${first} --algorithm idastar`],
      load: () => import('../commands/compare'),
    },
    {
      name: 'stress',
      summary: 'find the smallest case on which your own solution fails',
      usage: '(--module FILE | -- COMMAND...)',
      takes: 'program',
      flags: [
        {
          name: 'module',
          value: word('FILE'),
          description: `JavaScript that defines or exports ${judge.functionName}`,
        },
        timeLimitFlag('how long your solution may take on a case'),
        {
          name: 'shrinkTime',
          value: SECONDS,
          default: 10,
          description: 'how long to look for a smaller failure; 0 is no limit',
        },
        ...generatorFlags(puzzle, 1000, `the most; default: ${generator.size.strictMax}`),
        { name: 'strict', description: `${judged}: the default, unless a flag asks for more` },
        {
          name: 'noStrict',
          description: 'also cases that it would not send',
          conflicts: ['strict'],
        },
        JSON_FLAG,
      ],
      examples: () => ['--module solution.js', '--seed 7 --time-limit 2 -- python3 solution.py'],
      load: () => import('../commands/stress'),
    },
    {
      name: 'play',
      summary: 'play in the terminal, with undo and hints',
      usage: `[${usageOf(puzzle)}]`,
      takes: 'case',
      flags: [SEED_FLAG, ...solving],
      examples: ([first]) => ['', first],
      load: () => import('../commands/play'),
    },
  ];
}
