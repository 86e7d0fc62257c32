import type { CubeRollPosition } from '@puzzles/core-cuberoll';

/** The leftmost and the rightmost cell of the cubes and the goal in these positions. */
export function extentOf(positions: readonly CubeRollPosition[]): { first: bigint; last: bigint } {
  const cells = positions.flatMap(({ start, goal }) => [BigInt(start), BigInt(goal)]);
  return {
    first: cells.reduce((a, b) => (a < b ? a : b)),
    last: cells.reduce((a, b) => (a > b ? a : b)),
  };
}
