/** @import { TypedDefinition } from '@puzzles/engine' */

/** Where the blank goes, in rows and columns. @type {Record<string, number[]>} */
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** @type {(tiles: number[]) => boolean} */
const hasEachTile = (tiles) => tiles.every((_, tile) => tiles.includes(tile));

/** @type {TypedDefinition<{ board: number[][] }, number[], string>} */
export default {
  name: '773',
  title: 'Sliding Puzzle',
  summary: 'Move the blank, 0, until the tiles are in order and the blank is last.',
  fields: [
    {
      name: 'board',
      type: 'integer[][]',
      length: [2, 2],
      innerLength: [3, 3],
      range: [0, 5],
      rectangular: true,
    },
  ],
  refuse: ({ board }) =>
    !(board.flat().includes(0) && hasEachTile(board.flat())) &&
    'the board must hold 0, 1, 2 and so on, once each',
  judge: { name: 'LeetCode 773', functionName: 'slidingPuzzle' },
  examples: [
    {
      name: 'Round the ring',
      description: 'Each tile waits for another.',
      fields: { board: '[[2,3,5],[1,0,4]]' },
    },
  ],
  randomCase(random) {
    const left = [0, 1, 2, 3, 4, 5];
    const row = () => [0, 1, 2].map(() => left.splice(random.integer(0, left.length - 1), 1)[0]);
    return { board: [row(), row()] };
  },
  problem({ board }) {
    const width = board[0].length;
    /** @type {(cell: number) => number} */
    const rowOf = (cell) => Math.floor(cell / width);
    /** @type {(a: number, b: number) => number} */
    const distance = (a, b) => Math.abs(rowOf(a) - rowOf(b)) + Math.abs((a % width) - (b % width));
    return {
      start: board.flat(),
      moves(tiles) {
        const blank = tiles.indexOf(0);
        return Object.keys(STEPS).filter(
          (way) =>
            board[rowOf(blank) + STEPS[way][0]]?.[(blank % width) + STEPS[way][1]] !== undefined,
        );
      },
      apply(tiles, way) {
        const blank = tiles.indexOf(0);
        const next = blank + STEPS[way][0] * width + STEPS[way][1];
        return tiles.with(blank, tiles[next]).with(next, 0);
      },
      isGoal: (tiles) => tiles.every((tile, cell) => tile === 0 || tile === cell + 1),
      // A move brings one tile one cell nearer to its place, at best.
      heuristic: (tiles) =>
        tiles.reduce((sum, tile, cell) => sum + (tile && distance(cell, tile - 1)), 0),
    };
  },
  drawState: (tiles, { board }) =>
    board.map((row, r) => row.map((_, c) => tiles[r * row.length + c] || '')),
};
