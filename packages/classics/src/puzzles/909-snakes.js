/** @import { TypedDefinition } from '@puzzles/engine' */

/** Squares count from 1 at the bottom left, and turn at each row's end. @type {<T>(board: T[][]) => T[]} */
const inOrder = (board) =>
  board.toReversed().flatMap((row, up) => (up % 2 ? row.toReversed() : row));

/** @type {TypedDefinition<{ board: number[][] }, number, number>} */
export default {
  name: '909',
  title: 'Snakes and Ladders',
  summary:
    'Reach the last square in the fewest throws, choosing each from 1 to 6. A square that holds a number sends you there, once.',
  fields: [
    {
      name: 'board',
      type: 'integer[][]',
      length: [2, 20],
      innerLength: [2, 20],
      range: [-1, 400],
      rectangular: true,
    },
  ],
  refuse: ({ board }) =>
    (board.length !== board[0]?.length ||
      board.flat().some((to) => to < -1 || to === 0 || to > board.length ** 2)) &&
    'board must be square, and hold only -1 and the numbers of its squares',
  valid: ({ board }) => inOrder(board)[0] === -1 && inOrder(board).at(-1) === -1,
  judge: { name: 'LeetCode 909', functionName: 'snakesAndLadders' },
  examples: [
    {
      name: 'The short throw',
      description: 'A six is not always best.',
      fields: {
        board:
          '[[-1,-1,-1,-1,-1],[-1,3,-1,-1,-1],[-1,-1,-1,5,-1],[-1,-1,-1,2,-1],[-1,-1,16,-1,-1]]',
      },
    },
  ],
  randomCase(random, size) {
    const side = random.integer(2, Math.min(size + 1, 20));
    const [density, onlySnakes] = [
      random.pick([0, 1, 2, 4, 6, 8, 10, 10]),
      random.integer(0, 1) === 1,
    ];
    // Six snakes in a row bar the way, so on most boards a gap comes sooner.
    const longestRow = random.pick([3, 4, 5, Infinity]);
    let inRow = 0;
    const squares = Array.from({ length: side * side }, (_, place) => {
      const isEnd = place === 0 || place === side * side - 1;
      inRow = !isEnd && inRow < longestRow && random.integer(0, 9) < density ? inRow + 1 : 0;
      return inRow > 0 ? random.integer(1, onlySnakes ? place : side * side) : -1;
    });
    const rows = Array.from({ length: side }, () => squares.splice(0, side));
    return { board: rows.map((row, up) => (up % 2 ? row.reverse() : row)).reverse() };
  },
  problem({ board }) {
    const leadsTo = inOrder(board).map((to, place) => (to === -1 ? place + 1 : to));
    return {
      start: 1,
      moves: (square) => [1, 2, 3, 4, 5, 6].filter((die) => square + die <= leadsTo.length),
      apply: (square, die) => leadsTo[square + die - 1],
      isGoal: (square) => square === leadsTo.length,
    };
  },
  drawState: (at, { board }) =>
    board.map((row, r) =>
      row.map((to, c) => {
        const up = board.length - 1 - r;
        const square = up * row.length + (up % 2 ? row.length - c : c + 1);
        return square === at ? '@' : to === -1 ? square : `${square}→${to}`;
      }),
    ),
};
