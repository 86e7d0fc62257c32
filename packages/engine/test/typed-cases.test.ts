import { describe, expect, test } from 'vitest';
import { createRandom, definePuzzle } from '../src';
import { caseSpace, definitionOf } from '../src/solver';

const problem = () => ({ start: 0, moves: () => [], apply: (state) => state, isGoal: () => true });
const puzzleOf = (fields, more = {}) => definePuzzle({ name: 'any', fields, problem, ...more });
const spaceOf = (puzzle) => caseSpace(definitionOf(puzzle), puzzle);
const textOf = (value) => JSON.stringify(value);
const expectStrict = (puzzle, position) =>
  expect(puzzle.parse(puzzle.format(position), { strict: true })).toEqual(position);

function generated(puzzle, count, options = {}) {
  const cases = [];
  for (const { position } of puzzle.generate({ seed: 1, ...options }))
    if (cases.push(position) === count) break;
  return cases;
}

/** Follows the first simpler case that still fails, to the end. */
function shrunk(puzzle, position, fails) {
  for (const simpler of puzzle.shrink(position)) {
    expectStrict(puzzle, simpler);
    if (fails(simpler)) return shrunk(puzzle, simpler, fails);
  }
  return position;
}

const GRID = { name: 'grid', type: 'string[]', length: [1, 12], innerLength: [1, 12] };
const maze = puzzleOf([{ ...GRID, rectangular: true, alphabet: '.#SG' }], {
  valid: ({ grid }) => [...'SG'].every((mark) => grid.join('').split(mark).length === 2),
});
const roads = puzzleOf(
  [
    { name: 'n', type: 'integer', range: [2, 50] },
    { name: 'roads', type: 'integer[][]', length: [0, 99], innerLength: [2, 2], range: [0, 49] },
  ],
  { valid: ({ n, roads }) => roads.every(([a, b]) => a !== b && a < n && b < n) },
);
const anagram = puzzleOf(
  ['a', 'b'].map((name) => ({ name, type: 'string', length: [1, 12], alphabet: 'xyz' })),
  { valid: ({ a, b }) => [...a].sort().join() === [...b].sort().join() },
);

describe.each([
  ['a maze', maze],
  ['a list of edges', roads],
  ['an anagram', anagram],
  ['a wide long', puzzleOf([{ name: 'x', type: 'long', range: [-9e15, 9e15] }])],
  ['no stated limits', puzzleOf([{ name: 'x', type: 'list<list<integer>>' }])],
  [
    'empty and distinct lists',
    puzzleOf([
      { name: 'x', type: 'integer[]', length: [0, 30], range: [-40, 40], distinct: true },
      { name: 'y', type: 'character[][]', length: [0, 5], innerLength: [0, 5], distinct: true },
      { name: 'z', type: 'character', alphabet: 'é😀' },
    ]),
  ],
])('%s', (_, puzzle) => {
  test('a seed gives varied cases, which keep to the rules through mutation and shrinking', () => {
    const cases = generated(puzzle, 60);
    expect(generated(puzzle, 60)).toEqual(cases);
    expect(new Set(cases.map(textOf)).size).toBeGreaterThan(30);
    const [space, random] = [spaceOf(puzzle), createRandom(1)];
    const mutants = cases.flatMap((each) =>
      [1, 2, 3].flatMap(() => space.mutate(random, each) ?? []),
    );
    expect(mutants.length).toBeGreaterThan(20);
    for (const each of [...cases, ...mutants]) expectStrict(puzzle, JSON.parse(textOf(each)));
    expect([...puzzle.shrink(shrunk(puzzle, cases[0], () => true))]).toEqual([]);
  });
});

test('sizes run from tiny cases to the limits', () => {
  const heights = (size) => generated(maze, 100, { size }).map(({ grid }) => grid.length);
  expect(Math.max(...heights(1))).toBe(2);
  expect(Math.max(...heights(10))).toBe(12);
});

test('a rule about each item does not keep a list short', () => {
  expect(generated(roads, 100).some((each) => each.roads.length >= 30)).toBe(true);
});

test('what randomCase draws beyond the limits is dropped, and a rule that never holds is an error', () => {
  const fields = [{ name: 'x', type: 'integer', range: [1, 5] }];
  const own = puzzleOf(fields, { randomCase: (random) => ({ x: random.integer(4, 9) }) });
  expect(new Set(generated(own, 30).map(({ x }) => x))).toEqual(new Set([4, 5]));
  expect(() => generated(puzzleOf(fields, { valid: () => false }), 1)).toThrow('add randomCase');
});

test.each([
  [
    'a maze loses its rows, columns and walls',
    maze,
    { grid: ['..#..', '#S.#.', '...G#'] },
    () => true,
    ({ grid }) => expect(grid).toEqual(['S.', '.G']),
  ],
  [
    'a graph loses its nodes',
    roads,
    {
      n: 40,
      roads: [
        [3, 9],
        [30, 17],
        [9, 5],
        [17, 30],
      ],
    },
    ({ roads }) => roads.some(([a, b]) => roads.some(([c, d]) => a === d && b === c)),
    (smallest) => expect([smallest.n, smallest.roads.length]).toEqual([2, 2]),
  ],
  [
    'two fields lose a letter together',
    anagram,
    { a: 'xyzzyx', b: 'zzxxyy' },
    ({ a, b }) => a !== b,
    ({ a }) => expect(a).toHaveLength(2),
  ],
])('%s', (_, puzzle, position, fails, check) => check(shrunk(puzzle, position, fails)));

test('a case beyond the limits shrinks too', () => {
  const puzzle = puzzleOf([{ name: 'word', type: 'string', length: [1, 2], alphabet: 'ab' }]);
  expect([...puzzle.shrink({ word: 'abQR' })]).toContainEqual({ word: 'QR' });
});

test.each([
  [{ type: 'integer', range: [-2, 2] }, 5],
  [{ type: 'string', length: [0, 2], alphabet: 'ab' }, 7],
  [{ type: 'integer[]', length: [3, 3], range: [1, 3], distinct: true }, 6],
  [{ type: 'integer[][]', length: [0, 2], innerLength: [1, 2], range: [0, 1] }, 43],
  [
    { type: 'string[]', length: [0, 2], innerLength: [1, 2], alphabet: 'ab', rectangular: true },
    27,
  ],
  [{ type: 'string', length: [1, 2] }, undefined],
  [{ type: 'string', length: [1, 1e9], alphabet: 'ab' }, undefined],
])('the domain of %j has %s cases', (field, count) => {
  const all = spaceOf(puzzleOf([{ name: 'x', ...field }])).all();
  expect(all?.length).toBe(count);
  expect(all && new Set(all.map(textOf)).size).toBe(count);
});

test('limits whose product no memory could hold still give cases', () => {
  const sides = { length: [1, 100_000], innerLength: [1, 100_000], rectangular: true };
  const space = spaceOf(puzzleOf([{ name: 'grid', type: 'integer[][]', range: [0, 1], ...sides }]));
  const random = createRandom(1);
  const areas = Array.from({ length: 6 }, () => {
    const { grid } = space.drawByTypes(random, 10);
    return grid.length * grid[0].length;
  });
  expect(Math.max(...areas)).toBeGreaterThan(100_000);
  expect(Math.max(...areas)).toBeLessThanOrEqual(1_000_000);
});
