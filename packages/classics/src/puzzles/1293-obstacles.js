/** @import { TypedDefinition } from '@puzzles/engine' */
/** @typedef {{ row: number, column: number, removed: number }} State */

/** @type {Record<string, number[]>} */
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** @type {TypedDefinition<{ grid: number[][], k: number }, State, string>} */
export default {
  name: '1293',
  title: 'Obstacle Elimination',
  summary:
    'Walk from the top left to the bottom right in the fewest steps, at most k of them onto an obstacle, 1.',
  fields: [
    {
      name: 'grid',
      type: 'integer[][]',
      length: [1, 40],
      innerLength: [1, 40],
      range: [0, 1],
      rectangular: true,
    },
    { name: 'k', type: 'integer', range: [1, 1600] },
  ],
  refuse: ({ grid, k }) =>
    (grid[0]?.[0] !== 0 || k < 0 || grid.flat().some((cell) => cell !== 0 && cell !== 1)) &&
    'grid must hold only 0 and 1, with 0 at the top left, and k must be 0 or more',
  valid: ({ grid, k }) => grid.flat().at(-1) === 0 && k <= grid.flat().length,
  judge: { name: 'LeetCode 1293', functionName: 'shortestPath' },
  examples: [
    {
      name: 'Save it for later',
      description: 'The last wall has no gap, so the others must be walked round.',
      fields: { grid: '[[0,1,0,0,0,1,0],[0,1,0,1,0,1,0],[0,0,0,1,0,1,0]]', k: 1 },
    },
  ],
  problem({ grid, k }) {
    const [height, width] = [grid.length, grid[0].length];
    /** @type {(state: State) => number} */
    const distance = ({ row, column }) => height - 1 - row + (width - 1 - column);
    return {
      start: { row: 0, column: 0, removed: 0 },
      moves: ({ row, column, removed }) =>
        Object.keys(STEPS).filter(
          (way) => removed + (grid[row + STEPS[way][0]]?.[column + STEPS[way][1]] ?? Infinity) <= k,
        ),
      apply(state, way) {
        const [row, column] = [state.row + STEPS[way][0], state.column + STEPS[way][1]];
        return { row, column, removed: state.removed + grid[row][column] };
      },
      isGoal: (state) => distance(state) === 0,
      // A step comes one row or one column nearer, at best.
      heuristic: distance,
      key: ({ row, column, removed }) => (removed * height + row) * width + column,
    };
  },
  drawState: ({ row, column }, { grid }) =>
    grid.map((line, r) => line.map((cell, c) => (r === row && c === column ? '@' : '.#'[cell]))),
};
