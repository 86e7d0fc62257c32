import { InputError, replay, type Puzzle, type Step } from '@puzzles/engine';
import { measureOf, roundCost } from '@puzzles/reporting';

/** What a move did, and what it cost if the puzzle's moves have costs. */
export function describeStep(puzzle: Puzzle, step: Step<unknown, unknown>): string {
  const text = puzzle.describeStep(step);
  if (measureOf(puzzle, step.before) === 'moves') return text;
  return `${text}  (cost ${roundCost(step.cost ?? 1)})`;
}

/** One numbered line for each move of a solution, with what the move did. */
export function describeMoves(puzzle: Puzzle, position: unknown, moves: unknown[]): string[] {
  const { steps, status } = replay(puzzle, position, moves);
  if (status !== 'solved') {
    throw new InputError(
      `the moves that the search found do not solve this case of ${puzzle.name} when they are played ` +
        "again; the engine's checkProblem finds the usual causes, such as an apply that changes its state",
    );
  }
  const names = moves.map((move) => puzzle.formatMove(move));
  const width = names.reduce((widest, name) => Math.max(widest, name.length), 0);
  return steps.map((step, index) => {
    const number = String(index + 1).padStart(String(steps.length).length);
    return `  ${number}. ${names[index].padEnd(width)}  ${describeStep(puzzle, step)}`;
  });
}
