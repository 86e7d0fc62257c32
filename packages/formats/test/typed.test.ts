import { definePuzzle } from '@puzzles/engine';
import { caseJson } from '@puzzles/engine/solver';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldCells, fieldsInOrder, formatCsvRow, formatJson, formatLine } from '../src';
import { formatProgramInput, readFields, readText } from '../src';

const puzzleOf = (fields) =>
  definePuzzle({
    name: 'typed',
    fields,
    problem: () => ({ start: 0, moves: () => [], apply: () => 0, isGoal: () => true }),
  });

const walk = puzzleOf([
  { name: 'grid', type: 'integer[][]' },
  { name: 'k', type: 'integer' },
]);
const lock = puzzleOf([
  { name: 'deadends', type: 'string[]', alphabet: '0123456789' },
  { name: 'target', type: 'string', alphabet: '0123456789' },
]);
const race = puzzleOf([{ name: 'target', type: 'integer' }]);

const read = (puzzle, text) =>
  readText(puzzle, text).map(({ fields, line, expected }) =>
    fields
      ? formatLine(puzzle, puzzle.parse(fields)) + (expected ? ` => ${expected}` : '')
      : `!${line}`,
  );

test.each([
  'Input: grid = [[0,1],[1,0]], k = 1',
  'Example 1:\nInput:\ngrid =\n[[0,1],\n [1,0]],\nk = 1',
  '[[0,1],[1,0]]\n1',
  '[[0, 1], [1, 0]], 1',
  'grid = {{0,1},{1,0}}\nk = 1',
  '[[[0,1],[1,0]],1]',
  '[[[[0,1],[1,0]],1]]',
  "cases = [{'k': 1, 'grid': [[0,1],\n[1,0]]}]",
  'k,grid\n1,[[0,1],[1,0]]',
  '| grid | k |\n|-|-|\n| `[[0,1],[1,0]]` | 1 |',
  '2\n2 0 1\n2 1 0\n1',
  '1\n2\n2\n0 1\n2\n1 0\n1',
  'Sample Input\n2\n2\n0 1\n2\n1 0\n1',
])('a grid and a number are read from %j', (text) => {
  expect(read(walk, text)).toEqual(['[[0,1],[1,0]] 1']);
});

test.each([
  [lock, '["0201","0101"]\n"0202"\n6', ['["0201","0101"] 0202 => 6']],
  [lock, "deadends = ['0201'], target = '0202'", ['["0201"] 0202']],
  [walk, '[[0]]\n[[1]]\n2', ['!1', '[[1]] 2']],
  [walk, '1\n1\n0 7\n1\n1\n1\n0\n1', ['!3']],
  [walk, '2\n2\n0 1\n2\n1', ['!1']],
  [race, '2\n5\n6', ['2', '5', '6']],
  [race, 'target;expected\n3;2', ['3 => 2']],
  [race, 'Input: target = 3\nOutput: 2\nLikes: 950\nint f() {\n0\n}', ['3 => 2']],
])(
  '%#: a lost value costs its own case, and a number is no count if it is a case',
  (puzzle, text, cases) => {
    expect(read(puzzle, text)).toEqual(cases);
  },
);

test('the contest layout puts each list after its length', () => {
  expect(formatProgramInput(walk, walk.parse({ grid: '[[0,1],[]]', k: 3 }))).toBe(
    '2\n2\n0 1\n0\n\n3\n',
  );
  expect(formatProgramInput(lock, lock.parse({ deadends: ['01', '2'], target: '3' }))).toBe(
    '2\n01\n2\n3\n',
  );
});

test('arguments and links take JSON, or numbers as any list of them', () => {
  const jumps = puzzleOf([{ name: 'pits', type: 'integer[]' }]);
  expect(jumps.parse(readFields(jumps, { pits: '3, 40' }))).toEqual({ pits: [3, 40] });
  expect(lock.parse(fieldsInOrder(lock, ['["01"]', '02']))).toEqual({
    deadends: ['01'],
    target: '02',
  });
});

const alphabet = 'ab0#.@*_ -';
const character = fc.constantFrom(...alphabet);
const string = fc.string({ unit: character, minLength: 1, maxLength: 5 });
const listOf = (item) => fc.array(item, { maxLength: 3 });
const VALUES = {
  integer: fc.integer(),
  long: fc.maxSafeInteger(),
  character,
  string: string.filter((text) => text === text.trim()),
  'list<integer>': listOf(fc.integer()),
  'long[][]': listOf(listOf(fc.maxSafeInteger())),
  'string[]': listOf(string),
  'character[][]': listOf(listOf(character)),
};
const someField = fc
  .constantFrom(...Object.keys(VALUES))
  .chain((type) => fc.record({ type: fc.constant(type), value: VALUES[type] }));

test('what is written reads back as the same case, in every layout', () => {
  fc.assert(
    fc.property(fc.array(someField, { minLength: 1, maxLength: 3 }), (given) => {
      const names = ['first', 'second', 'third'].slice(0, given.length);
      const puzzle = puzzleOf(
        given.map(({ type }, at) => ({
          name: names[at],
          type,
          ...(/str|char/.test(type) && { alphabet }),
        })),
      );
      const position = puzzle.parse(
        Object.fromEntries(names.map((name, at) => [name, given[at].value])),
      );
      const values = caseJson(puzzle, position);
      const table = `${names.join()}\n${formatCsvRow(fieldCells(puzzle, values))}`;
      const pasted = `Input: ${names.map((name) => `${name} = ${JSON.stringify(values[name])}`).join(', ')}`;
      for (const text of [
        formatLine(puzzle, position),
        formatJson(values),
        table,
        pasted,
        formatProgramInput(puzzle, position),
      ]) {
        const cases = readText(puzzle, text).map(
          ({ fields, error }) => error ?? puzzle.parse(fields),
        );
        expect(cases, text).toEqual([position]);
      }
    }),
    { seed: 19, numRuns: 60 },
  );
});

test.each([' a ', '"a"', '`a`', '**a**', 'a，“b”'])(
  'the quoted string %j is read whole',
  (word) => {
    const words = puzzleOf([
      { name: 'n', type: 'integer' },
      { name: 'word', type: 'string', alphabet: 'ab' },
    ]);
    const json = JSON.stringify(word);
    for (const text of [
      `{"n":7,"word":${json}}`,
      `[7,${json}]`,
      `7 ${json}`,
      `n = 7, word = ${json}`,
    ])
      expect(readText(words, text).map(({ fields }) => words.parse(fields))).toEqual([
        { n: 7, word },
      ]);
  },
);
