import type { GenerateOptions, Puzzle } from '@puzzles/engine';
import { createPlan, type Plan } from '@puzzles/stress';
import { createDraw, type Draw } from './generating';
import { createSolver } from './threads/solver';

/** The plan of a `stress` run of `count` cases with these options: the suite, then generated ones. */
export function planAsStress(
  puzzle: Puzzle,
  generate: GenerateOptions,
  count?: number,
  effort?: number,
): Plan {
  const oracle = { solve: createSolver(puzzle), draw: createDraw(puzzle) };
  return createPlan(puzzle, { oracle, generate, count, effort });
}

/** Draws the cases of a plan, one at a time. It gives none when there are no more. */
export function drawFrom(plan: Plan): Draw {
  const cases = plan.cases()[Symbol.asyncIterator]();
  return async () => {
    for (let next = await cases.next(); !next.done; next = await cases.next()) {
      const { position, expected } = next.value;
      if (expected !== undefined) return [{ position, expected }];
    }
    return [];
  };
}
