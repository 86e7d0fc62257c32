import type { Puzzle } from '@puzzles/engine';
import { usageOf } from '@puzzles/formats';
import type { Command } from '../program/command';
import { JSON_FLAG, SEED_FLAG, solvingFlags } from '../program/flags';

function onCase(puzzle: Puzzle): Pick<Command, 'usage' | 'takes' | 'flags'> {
  return { usage: usageOf(puzzle), takes: 'case', flags: [JSON_FLAG, ...solvingFlags(puzzle)] };
}

export function solveCommand(puzzle: Puzzle): Command {
  return {
    name: 'solve',
    summary: 'print the proved minimum of one case, and every move',
    ...onCase(puzzle),
    examples: (cases) => [...cases, `${cases[0]} --algorithm bfs --json`],
    load: () => import('../commands/solve'),
  };
}

export function compareCommand(puzzle: Puzzle): Command {
  return {
    name: 'compare',
    summary: 'solve one case with every algorithm and memo',
    ...onCase(puzzle),
    examples: ([first]) => [`${first} --time-limit 1`, `${first} --algorithm idastar`],
    load: () => import('../commands/compare'),
  };
}

export function playCommand(puzzle: Puzzle): Command {
  return {
    name: 'play',
    summary: 'play in the terminal, with undo and hints',
    usage: `[${usageOf(puzzle)}]`,
    takes: 'case',
    flags: [SEED_FLAG, ...solvingFlags(puzzle)],
    examples: ([first]) => ['', first],
    load: () => import('../commands/play'),
  };
}
