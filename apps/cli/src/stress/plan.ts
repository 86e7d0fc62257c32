import type { Puzzle } from '@puzzles/engine';
import { createPlan, type Plan } from '@puzzles/stress';
import { createDraw, generateOptionsOf } from '../generating';
import { settingsOf } from '../solving';
import { createSolver } from '../threads/solver';
import { commandFlagsOf, type StressFlags } from '../usage/stress';
import { readOwnCases } from './own-cases';

/** The cases that the flags ask for. Every solution gets the same. */
export async function planOf(puzzle: Puzzle, flags: StressFlags): Promise<Plan> {
  const oracle = { solve: createSolver(puzzle), draw: createDraw(puzzle) };
  if (flags.cases !== undefined) {
    return createPlan(puzzle, { oracle, cases: await readOwnCases(puzzle, flags.cases, flags) });
  }
  settingsOf(puzzle, flags);
  const strict = flags.noStrict ? false : flags.strict;
  const generate = { ...generateOptionsOf(puzzle, flags), strict };
  const stored = commandFlagsOf(puzzle, flags).suite;
  const suite = stored === undefined ? undefined : await readOwnCases(puzzle, stored, flags);
  return createPlan(puzzle, { oracle, generate, count: flags.count, suite });
}
