import type { GenerateOptions, Puzzle } from '@puzzles/engine';
import { createPlan } from '@puzzles/stress';
import { createDraw, type Draw } from './generating';
import { createSolver } from './threads/solver';

/** Draws the `count` cases that `stress` runs with these options: the suite, then generated ones. */
export function drawAsStress(puzzle: Puzzle, generate: GenerateOptions, count: number): Draw {
  const oracle = { solve: createSolver(puzzle), draw: createDraw(puzzle) };
  const cases = createPlan(puzzle, { oracle, generate, count }).cases()[Symbol.asyncIterator]();
  return async () => {
    const next = await cases.next();
    if (next.done || next.value.expected === undefined)
      throw new Error('the plan ran out of cases');
    return [{ position: next.value.position, expected: next.value.expected }];
  };
}
