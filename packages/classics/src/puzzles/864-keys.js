/** @import { TypedDefinition } from '@puzzles/engine' */
/** @typedef {{ row: number, column: number, keys: number }} State `keys` has a bit for each key. */

/** @type {Record<string, number[]>} */
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const KEYS = 'abcdefghijklmnopqrstuvwxyz';
const LOCKS = KEYS.toUpperCase();

/** The bit of a cell that is one of `letters`, or 0. @type {(letters: string, cell: string) => number} */
const bitOf = (letters, cell) => (letters.includes(cell) ? 1 << letters.indexOf(cell) : 0);

/** What a grid with so many keys holds, in sorted order. @type {(count: number) => string} */
const marksOf = (count) => `@${LOCKS.slice(0, count)}${KEYS.slice(0, count)}`;

/** @type {TypedDefinition<{ grid: string[] }, State, string>} */
export default {
  name: '864',
  title: 'Get All Keys',
  summary:
    'Walk from @ to every key, a to f, in the fewest steps. # is a wall, and the lock A needs the key a.',
  fields: [
    {
      name: 'grid',
      type: 'string[]',
      length: [1, 30],
      innerLength: [1, 30],
      alphabet: '.#@abcdefABCDEF',
      rectangular: true,
    },
  ],
  refuse: ({ grid }) =>
    !/^[.#a-z]*@[.#a-z]*$/i.test(grid.join('')) &&
    'grid must hold one @, and otherwise only dots, # and letters',
  valid({ grid }) {
    const marks = grid.join('').replace(/[.#]/g, '').split('').sort().join('');
    return marks.length > 1 && marks === marksOf((marks.length - 1) / 2);
  },
  judge: { name: 'LeetCode 864', functionName: 'shortestPathAllKeys' },
  examples: [
    {
      name: 'There and back',
      description: 'The nearer key lies behind a lock.',
      fields: { grid: '["b#..a","A.@#.","B#..."]' },
    },
  ],
  randomCase(random, size) {
    const [height, width] = [
      random.integer(1, Math.min(size, 30)),
      random.integer(3, Math.min(size + 2, 30)),
    ];
    const walls = random.integer(0, 4);
    /** @type {string[]} */
    const cells = Array.from({ length: height * width }, () =>
      random.integer(0, 9) < walls ? '#' : '.',
    );
    const free = cells.map((_, place) => place);
    for (const mark of marksOf(random.integer(1, Math.min(6, (cells.length - 1) >> 1))))
      cells[free.splice(random.integer(0, free.length - 1), 1)[0]] = mark;
    return { grid: Array.from({ length: height }, () => cells.splice(0, width).join('')) };
  },
  problem({ grid }) {
    const all = grid
      .join('')
      .split('')
      .reduce((keys, cell) => keys | bitOf(KEYS, cell), 0);
    const row = grid.findIndex((line) => line.includes('@'));
    return {
      start: { row, column: grid[row].indexOf('@'), keys: 0 },
      moves: ({ row, column, keys }) =>
        Object.keys(STEPS).filter((way) => {
          const cell = grid[row + STEPS[way][0]]?.[column + STEPS[way][1]] ?? '#';
          return cell !== '#' && (bitOf(LOCKS, cell) & ~keys) === 0;
        }),
      apply(state, way) {
        const [row, column] = [state.row + STEPS[way][0], state.column + STEPS[way][1]];
        return { row, column, keys: state.keys | bitOf(KEYS, grid[row][column]) };
      },
      isGoal: ({ keys }) => keys === all,
      key: ({ row, column, keys }) => (keys * grid.length + row) * grid[0].length + column,
    };
  },
  drawState: ({ row, column, keys }, { grid }) =>
    grid.map((line, r) =>
      Array.from(line, (cell, c) => {
        if (r === row && c === column) return '@';
        return cell === '@' || keys & bitOf(KEYS, cell.toLowerCase()) ? '.' : cell;
      }),
    ),
};
