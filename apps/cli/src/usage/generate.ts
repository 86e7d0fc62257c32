import type { Puzzle } from '@puzzles/engine';
import type { Command } from '../program/command';
import { word } from '../program/flag-values';
import { generatorFlags, OUTPUT_FLAGS, timeLimitFlag } from '../program/flags';

export function generateCommand(puzzle: Puzzle): Command {
  const { judge, generator } = puzzle;
  const judged = `only what ${judge.name} could send`;
  return {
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
  };
}
