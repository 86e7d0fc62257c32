import type { Puzzle } from '@puzzles/engine';
import type { Command } from '../program/command';
import { SECONDS, word } from '../program/flag-values';
import { generatorFlags, JSON_FLAG, timeLimitFlag } from '../program/flags';

export function stressCommand(puzzle: Puzzle): Command {
  const { judge, generator } = puzzle;
  const judged = `only what ${judge.name} could send`;
  return {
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
  };
}
