import { replay, type Puzzle } from '@puzzles/engine';

/** One numbered line for each move of a solution, with what the move did. */
export function describeMoves(puzzle: Puzzle, position: unknown, moves: unknown[]): string[] {
  const { steps } = replay(puzzle, position, moves);
  const names = moves.map((move) => puzzle.formatMove(move));
  const width = Math.max(...names.map((name) => name.length));
  return steps.map((step, index) => {
    const number = String(index + 1).padStart(String(steps.length).length);
    return `  ${number}. ${names[index].padEnd(width)}  ${puzzle.describeStep(step)}`;
  });
}
