import type { Puzzle } from '@puzzles/engine';
import { usageOf } from '@puzzles/formats';
import { JSON_FLAG, SEED_FLAG, solvingFlags } from './flags';
import type { Usage } from './usage';

function onCase(puzzle: Puzzle): Pick<Usage, 'words' | 'takes' | 'flags'> {
  return { words: usageOf(puzzle), takes: 'case', flags: [JSON_FLAG, ...solvingFlags(puzzle)] };
}

export function solveUsage(puzzle: Puzzle): Usage {
  return {
    name: 'solve',
    summary: 'print the proved minimum of one case, and every move',
    ...onCase(puzzle),
    examples: (cases) => [...cases, `${cases[0]} --algorithm bfs --json`],
  };
}

export function compareUsage(puzzle: Puzzle): Usage {
  return {
    name: 'compare',
    summary: 'solve one case with every algorithm and memo',
    ...onCase(puzzle),
    examples: ([first]) => [`${first} --time-limit 1`, `${first} --algorithm idastar`],
  };
}

export function playUsage(puzzle: Puzzle): Usage {
  return {
    name: 'play',
    summary: 'play in the terminal, with undo and hints',
    words: `[${usageOf(puzzle)}]`,
    takes: 'case',
    flags: [SEED_FLAG, ...solvingFlags(puzzle)],
    examples: ([first]) => ['', first],
  };
}
