import { answerOf, replay } from '@puzzles/engine';
import { drawPosition } from '@puzzles/engine/solver';
import { expect, test } from 'vitest';
import { CLASSICS } from '../src';

const load = (name) => CLASSICS.find((classic) => classic.name === name).load();

test.each(CLASSICS)(
  '$name is listed as its file has it',
  async ({ name, title, functionName, load }) => {
    expect(await load()).toMatchObject({ name, title, judge: { functionName } });
  },
);

// Examples from LeetCode's statements.
test.each([
  ['752', { deadends: ['0201', '0101', '0102', '1212', '2002'], target: '0202' }, 6],
  ['752', { deadends: ['0000'], target: '8888' }, -1],
  [
    '773',
    {
      board: [
        [4, 1, 2],
        [5, 0, 3],
      ],
    },
    5,
  ],
  [
    '773',
    {
      board: [
        [1, 2, 3],
        [5, 4, 0],
      ],
    },
    -1,
  ],
  ['818', { target: 6 }, 5],
  ['847', { graph: [[1, 2, 3], [0], [0], [0]] }, 4],
  ['854', { s1: 'abc', s2: 'bca' }, 2],
  ['864', { grid: ['@.a..', '###.#', 'b.A.B'] }, 8],
  ['864', { grid: ['@Aa'] }, -1],
  [
    '909',
    {
      board: [
        [-1, -1],
        [-1, 3],
      ],
    },
    1,
  ],
  ['1263', { grid: ['######', '#T..##', '#.#B.#', '#....#', '#...S#', '######'] }, 5],
  [
    '1293',
    {
      grid: [
        [0, 0, 0],
        [1, 1, 0],
        [0, 0, 0],
        [0, 1, 1],
        [0, 0, 0],
      ],
      k: 1,
    },
    6,
  ],
  [
    '1293',
    {
      grid: [
        [0, 1, 1],
        [1, 1, 1],
        [1, 0, 0],
      ],
      k: 1,
    },
    -1,
  ],
  ['1654', { forbidden: [14, 4, 18, 1, 15], a: 3, b: 15, x: 9 }, 3],
  ['1654', { forbidden: [8, 3, 16, 6, 12, 20], a: 15, b: 13, x: 11 }, -1],
])('%s answers %j with %i', async (name, fields, expected) => {
  const puzzle = await load(name);
  expect(answerOf(puzzle.solve(puzzle.parse(fields, { strict: true })))).toBe(expected);
});

test.each(CLASSICS)(
  "$name's example is solved by moves that replay from their text, and each shows",
  async ({ load }) => {
    const puzzle = await load();
    const position = puzzle.parse(puzzle.examples[0].fields, { strict: true });
    const { moves, cost } = puzzle.solve(position);
    const { status, steps } = replay(
      puzzle,
      position,
      moves.map((move) => puzzle.formatMove(move)),
    );
    expect(status).toBe('solved');
    expect(steps.reduce((sum, step) => sum + step.cost, 0)).toBe(cost);
    for (const { before, after } of steps)
      expect(drawPosition(puzzle, after)).not.toEqual(drawPosition(puzzle, before));
  },
);

test.each([
  ['752', { deadends: [], target: '202' }, 'four digits'],
  [
    '773',
    {
      board: [
        [1, 1, 2],
        [3, 4, 0],
      ],
    },
    'once each',
  ],
  ['818', { target: -1 }, 'from 0'],
  ['847', { graph: [[1], [2]] }, 'numbered from 0'],
  ['864', { grid: ['.a.A'] }, 'one @'],
  [
    '909',
    {
      board: [
        [-1, -1],
        [-1, 5],
      ],
    },
    'the numbers of its squares',
  ],
  ['1263', { grid: ['SBBT'] }, 'one each'],
  ['1293', { grid: [[0, 2]], k: 1 }, 'only 0 and 1'],
  ['1654', { forbidden: [], a: 0, b: 1, x: 1 }, 'at least 1'],
])('%s refuses %j, for which its rules mean nothing', async (name, fields, message) => {
  const puzzle = await load(name);
  expect(() => puzzle.parse(fields)).toThrow(message);
});

test.each([
  [
    '773',
    {
      board: [
        [1, 2, 3],
        [4, 5, 6],
        [0, 7, 8],
      ],
    },
    2,
  ],
  ['818', { target: 16_383 }, 14],
  ['854', { s1: 'xyz', s2: 'zyx' }, 1],
  ['1654', { forbidden: [], a: 5000, b: 1, x: 9999 }, 3],
])("%s solves %j, which is beyond the judge's limits", async (name, fields, expected) => {
  const puzzle = await load(name);
  expect(answerOf(puzzle.solve(puzzle.parse(fields)))).toBe(expected);
  expect(() => puzzle.parse(fields, { strict: true })).toThrow('must');
});
