import type { Puzzle } from '@puzzles/engine';
import { isList, lineFields, usageOf } from '@puzzles/formats';
import { Argument, Option } from 'commander';
import { exampleArguments } from './examples';
import {
  generatorFlags,
  inputFlags,
  jsonFlag,
  outputFlags,
  pathFlag,
  seedFlag,
  solvingFlags,
  timeLimitFlag,
  type Flags,
} from './flags';

/** What a command does. It reports through stdout, stderr and the exit code. */
export type Run = (puzzle: Puzzle, words: string[], flags: Flags) => Promise<void>;

export interface CommandSpec {
  name: string;
  summary: string;
  usage?: string;
  arguments: Argument[];
  flags: Option[];
  /** Arguments that show the command's use. */
  examples(): string[];
  /** Whether help lists the puzzle's traps. */
  generates?: boolean;
  load(): Promise<{ run: Run }>;
}

function caseArguments(puzzle: Puzzle, optional = false): Argument[] {
  return lineFields(puzzle).map((field) => {
    const name = isList(field) ? `[${field.name}...]` : optional ? `[${field.name}]` : field.name;
    return new Argument(name, field.description);
  });
}

const fileArgument = (): Argument =>
  new Argument('[file]', "plain lines, JSON, CSV or a judge's examples; - or none is stdin");

/** Every command, for one puzzle. Only the one that runs is loaded. */
export function commandsOf(puzzle: Puzzle): CommandSpec[] {
  const { judge, generator } = puzzle;
  const usage = `${usageOf(puzzle)} [options]`;
  const firstExample = (): string => exampleArguments(puzzle)[0].words;
  return [
    {
      name: 'solve',
      summary: 'print the proved minimum of one case, and every move',
      usage,
      arguments: caseArguments(puzzle),
      flags: [jsonFlag(), ...solvingFlags(puzzle)],
      examples: () => [
        ...exampleArguments(puzzle).map(({ words }) => words),
        `${firstExample()} --algorithm bfs --json`,
      ],
      load: () => import('../commands/solve'),
    },
    {
      name: 'batch',
      summary: 'answer every case of a file, in order',
      arguments: [fileArgument()],
      flags: [...outputFlags(), ...inputFlags(), ...solvingFlags(puzzle)],
      examples: () => ['cases.txt', 'cases.csv --output answers.csv', '- --json < cases.jsonl'],
      load: () => import('../commands/batch'),
    },
    {
      name: 'check',
      summary: "compare each case's `expected` with the proved answer, and replay its `moves`",
      arguments: [fileArgument()],
      flags: [...outputFlags(), ...inputFlags(), ...solvingFlags(puzzle)],
      examples: () => ['examples.txt', 'cases.jsonl --json'],
      load: () => import('../commands/check'),
    },
    {
      name: 'generate',
      summary: 'make random cases, with their answers',
      arguments: [],
      flags: [
        ...generatorFlags(puzzle, 10, `default ${generator.size.default}`),
        new Option('--strict', `only what ${judge.name} could send`),
        timeLimitFlag('how long to look for a case'),
        ...outputFlags(),
        pathFlag(
          '--dir <folder>',
          'write numbered .in and .out files, as `oj test` runs',
        ).conflicts(['output', 'format', 'json']),
      ],
      examples: () => [
        '--count 100 --seed 1',
        ...generator.traps.slice(0, 1).map(({ name }) => `--trap ${name} --format csv`),
        '--count 20 --strict --dir test',
      ],
      generates: true,
      load: () => import('../commands/generate'),
    },
    {
      name: 'compare',
      summary: 'solve one case with every algorithm and memo',
      usage,
      arguments: caseArguments(puzzle),
      flags: [jsonFlag(), ...solvingFlags(puzzle)],
      examples: () => [`${firstExample()} --time-limit 1`, `${firstExample()} --algorithm idastar`],
      load: () => import('../commands/compare'),
    },
    {
      name: 'stress',
      summary: 'find the smallest case on which your own solution fails',
      usage: '[options] (--module FILE | -- COMMAND...)',
      arguments: [new Argument('[command...]', `reads ${usageOf(puzzle)}, prints the answer`)],
      flags: [
        pathFlag('--module <file>', `JavaScript that defines or exports ${judge.functionName}`),
        timeLimitFlag('how long your solution may take on a case'),
        ...generatorFlags(puzzle, 1000, `the most, by default ${generator.size.strictMax}`),
        new Option(
          '--strict',
          `only what ${judge.name} could send (default, unless a flag asks for more)`,
        ),
        new Option('--no-strict', 'also cases that it would not send'),
        jsonFlag(),
      ],
      examples: () => ['--module solution.js', '--seed 7 --time-limit 2 -- python3 solution.py'],
      generates: true,
      load: () => import('../commands/stress'),
    },
    {
      name: 'play',
      summary: 'play in the terminal, with undo and hints',
      usage: `[${usageOf(puzzle)}] [options]`,
      arguments: caseArguments(puzzle, true),
      flags: [seedFlag(), ...solvingFlags(puzzle)],
      examples: () => ['', firstExample()],
      load: () => import('../commands/play'),
    },
  ];
}
