import type { Puzzle } from '@puzzles/engine';
import type { Run } from '../commands/run';
import { batchUsage, checkUsage } from '../usage/files';
import { generateUsage } from '../usage/generate';
import { compareUsage, playUsage, solveUsage } from '../usage/one-case';
import { STARTER_USAGE } from '../usage/starter';
import { stressUsage } from '../usage/stress';
import type { Usage } from '../usage/usage';

/** How a command is typed, from `usage/`, joined to what it does, from `commands/`. */
export interface Command extends Usage {
  load(): Promise<{ run: Run }>;
}

/** Every command, for one puzzle, in the order of the help. Only the one that runs is loaded. */
export function commandsOf(puzzle: Puzzle): Command[] {
  return [
    { ...solveUsage(puzzle), load: () => import('../commands/solve') },
    { ...batchUsage(puzzle), load: () => import('../commands/batch') },
    { ...checkUsage(puzzle), load: () => import('../commands/check') },
    { ...generateUsage(puzzle), load: () => import('../commands/generate') },
    { ...compareUsage(puzzle), load: () => import('../commands/compare') },
    { ...STARTER_USAGE, load: () => import('../commands/starter') },
    { ...stressUsage(puzzle), load: () => import('../commands/stress') },
    { ...playUsage(puzzle), load: () => import('../commands/play') },
  ];
}
