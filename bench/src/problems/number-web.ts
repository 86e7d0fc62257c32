import type { Problem } from '@puzzles/engine';

/** The numbers below `size`, joined so that the layers are wide. There is no goal. */
export function numberWeb(size: number): Problem<number, number> {
  const moves = [0, 1, 2];
  return {
    start: 0,
    moves: () => moves,
    apply: (state, move) => (move === 2 ? state + 1 : 2 * state + move) % size,
    isGoal: () => false,
  };
}
