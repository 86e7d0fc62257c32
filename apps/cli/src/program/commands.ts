import type { Puzzle } from '@puzzles/engine';
import { batchCommand, checkCommand } from '../usage/files';
import { generateCommand } from '../usage/generate';
import { compareCommand, playCommand, solveCommand } from '../usage/one-case';
import { stressCommand } from '../usage/stress';
import type { Command } from './command';

/** Every command, for one puzzle, in the order of the help. Only the one that runs is loaded. */
export function commandsOf(puzzle: Puzzle): Command[] {
  return [
    solveCommand,
    batchCommand,
    checkCommand,
    generateCommand,
    compareCommand,
    stressCommand,
    playCommand,
  ].map((describe) => describe(puzzle));
}
