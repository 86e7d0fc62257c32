import { searchAsync, type CopyingProblem, type Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { extrasOf } from '../judge';
import type { Census } from '../result';

const LIMITS = { maxStates: 1_000_000, timeLimitMs: 1000 };

/** A problem whose goals are dead ends. Rules may take it that no move follows a goal, and loop there. */
function withoutGoal(problem: CopyingProblem<unknown, unknown>): CopyingProblem<unknown, unknown> {
  const [name, expand] =
    'successors' in problem
      ? ['successors', problem.successors.bind(problem)]
      : ['moves', problem.moves.bind(problem)];
  // The prototype keeps the methods of a problem that is written as a class.
  return Object.create(problem, {
    [name]: { value: (state: unknown) => (problem.isGoal(state) ? [] : expand(state)) },
    isGoal: { value: () => false },
    heuristic: { value: undefined },
  }) as CopyingProblem<unknown, unknown>;
}

/** Counts the states of a case by a search that has no goal. Undefined if the puzzle has no rules for it. */
export async function censusOf(puzzle: Puzzle, position: unknown): Promise<Census | undefined> {
  try {
    const problem =
      extrasOf(puzzle).plainProblem?.(position) ??
      definitionOf(puzzle)?.problem(position as object);
    if (!problem) return undefined;
    const goalless = withoutGoal(problem);
    const { status, stats } = await searchAsync(goalless, { ...LIMITS, algorithm: 'dijkstra' });
    return { states: stats.stored, moves: stats.generated, complete: status !== 'stopped' };
  } catch {
    // Rules may fail on a state that no solver visits, and a verdict must not be lost for a count.
    return undefined;
  }
}
