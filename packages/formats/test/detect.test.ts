import { describe, expect, test } from 'vitest';
import { readText } from '../src';
import { balls, cells, study } from './schemas';

const BALLS = { ...balls, name: 'balls', title: 'Balls' };
const CELLS = { ...cells, name: 'cells', title: 'Cells' };

describe('where two readings are valid, evidence decides and a warning tells', () => {
  test.each([
    [balls, 'Round 2\nRRB B', ['RRB B'], /title/],
    [balls, '2\nRRB B\nW WW', ['RRB B', 'W WW'], /number of cases/],
    [balls, 'board,hand,Output\nW,WW,2', ['W WW => 2'], /"Output" is read as the expected/],
    [balls, '("W", "WW", 2)', ['W WW => 2'], /expected answer/],
    [balls, '# RRB B\nW WW', ['W WW'], /line 1: "RRB B" is left out/],
    [balls, 'board,hand,Output,expected\nW,WW,7,2', ['W WW => 2'], /"Output" is ignored/],
    [balls, 'board,hand,expected\nW,WW,2\nW,2', ['W WW => 2', 'W 2'], /line 3: .* fewer cells/],
    [balls, '1 RRB\n2 WW\n3 B', ['1 RRB', '2 WW', '3 B'], /count the rows/],
    [cells, '4 9 30\t2\n7,5,6\t-1', ['4 9 30 => 2', '7 5 6 => -1'], /the cell after/],
    [cells, ',start,goal,holes\na,4,9,\nTotal,4,,', ['4 9'], /part of a total/],
    [cells, '   start  goal   holes\n0      4     9  [2, 30]', ['4 9 2 30'], /index/],
    [cells, '"start" "goal" "holes"\n"1" 4 9 30', ['4 9 30'], /index/],
    [cells, '4 9\n2\n2 30\n5 6\n1\n8', ['4 9 2 30', '5 6 8'], /count of its items/],
  ])('%#', (schema, text, briefs, warning) => {
    expect(study(schema, text)).toEqual({ briefs, warnings: [expect.stringMatching(warning)] });
  });
});

describe('without evidence, the documented reading holds in silence', () => {
  test.each([
    [balls, 'ROUND 2\nRRB B', ['ROUND 2', 'RRB B']],
    [balls, 'board = abc\nhand = ab', ['abc ab']],
    [balls, 'Input: abc ab\nOutput: 4', ['abc ab => 4']],
    [balls, 'Round 2\nRrb B', ['Round 2', 'Rrb B']],
    [balls, 'W WW\nboard hand\nRRB B', ['W WW', 'RRB B']],
    [balls, 'W\t\tWW\nRRBBRRBB\tB', ['W WW', 'RRBBRRBB B']],
    [cells, '4\t\t9\t\t30\n5\t\t6\t\t8', ['4 9 30', '5 6 8']],
    [cells, '  start  goal  holes\n      4     9     2  30', ['4 9 2 30']],
    [cells, 'start,goal,holes\n"4","9","2","30"', ['4 9 2 30']],
    [cells, '1. 4 9 30\n2. -7 6', ['4 9 30', '-7 6']],
    [cells, '**4** **9** `30`\n**`7`** 6', ['4 9 30', '7 6']],
    [cells, '4 9\t30\n7 6\t8', ['4 9 30', '7 6 8']],
    [cells, 'start=4 goal=9 holes=100,200\nstart=4,goal=9,300', ['4 9 100 200', '4 9 300']],
    [cells, '4 9 30;5\n7 6 8;9', ['4 9 30 5', '7 6 8 9']],
    [cells, 'start|goal|holes\n4|9|30<br>40\n4|9|<p>2</p><p>3</p>', ['4 9 30 40', '4 9 2 3']],
    [cells, 'start,goal\n4,9\n4,<b>10</b><sup>5</sup>', ['4 9', '!3']],
    [cells, '<tr><th>start<th>goal<th>holes<tr><td>4<td>9<td>30<br>40 50</tr>', ['4 9 30 40 50']],
    [
      cells,
      '<tr><th>start<th>goal<th>holes<tr><td rowspan=2>4<td>9<td rowspan="2">30<tr><td>7<tr><td>5<td>6</tr>',
      ['4 9 30', '4 7 30', '5 6'],
    ],
    [
      cells,
      '<tr><th><th><th>start<th>goal<th>holes<tr><td colspan=2>1<td>4<td>9<td>30</tr>',
      ['4 9 30'],
    ],
    [cells, '# start goal holes\n4 9 30\n7 6 8', ['4 9 30', '7 6 8']],
    [cells, 'start,goal,holes\n4,9,30\ngoal,start,holes\n4,9,30', ['4 9 30', '9 4 30']],
  ])('%#', (schema, text, briefs) => {
    expect(study(schema, text)).toEqual({ briefs, warnings: [] });
  });
});

test.each(['4 9 2**5', '10. 4 9', '4 9 30 | 2', '4,9,30\t2', 'start = 4, goal = 12,345'])(
  '%j is refused, since a mark in it would change a value',
  (text) => {
    expect(study(cells, `5 6 8\n${text}\n7 3`).briefs).toEqual(['5 6 8', '!2', '7 3']);
  },
);

describe('what is plainly something else is refused once', () => {
  test.each([
    [balls, 'import sys\n\ndef solve(row):\n    return best', /source code/, { form: 'paste' }],
    [balls, 'def go(self, board, hand, n):\n    x = 1\n    return x', /source code/, {}],
    [
      balls,
      'Some Notes\nThe balls stand in a long row.\nGood Idea\nTry each of them.',
      /article/,
      {},
    ],
    [balls, '0)\n4\n9\n{30}\nReturns: 2', /cases of Cells/, { puzzle: 'cells' }],
    [balls, '{"start":4,"goal":9}', /cases of Cells/, { puzzle: 'cells', form: 'json' }],
    [cells, 'RRB B\nW WW', /cases of Balls/, { puzzle: 'balls' }],
    [cells, `${'Some Words\n'.repeat(7)}4 9`, /looks like text/, { form: 'plain' }],
    [balls, 'RRB\nWW\nB', /no hand/, { field: 'hand' }],
    [cells, 'to,from,pits\n4,9,30', /does not name the fields/, { form: 'plain' }],
  ])('%#', (schema, text, message, remedy) => {
    const otherPuzzles = [schema === balls ? CELLS : BALLS];
    expect(readText(schema, text, { otherPuzzles })).toMatchObject([
      { error: expect.stringMatching(message), remedy },
    ]);
  });

  test.each(['4 9x', 'x = 3', 'this is not a case at all', '4', 'oops();'])(
    'but not for the typo %j',
    (typo) => {
      const { briefs } = study(cells, `5 6 8\n${typo}\n7 3`, { otherPuzzles: [BALLS] });
      expect(briefs).toEqual(['5 6 8', '!2', '7 3']);
    },
  );
});

test.each([
  'RRB\nWW',
  '2\nRRB\nWW',
  'id,board\n1,RRB\n2,WW',
  '{"board":"RRB"}\n["WW"]',
  '"RRB"\n"WW"',
])('one hand serves the boards of %j', (text) => {
  expect(study(balls, text, { defaults: { hand: '*' } }).briefs).toEqual(['RRB *', 'WW *']);
});

test('a count is held against the cases, however many they are', () => {
  const lastOf = (count) => readText(balls, `${count}\n${'W WW\n'.repeat(150)}`).at(-1);
  expect(lastOf(150)).toMatchObject({ line: 151, fields: { board: 'W' } });
  expect(lastOf(151).error).toMatch(/counts 151 cases/);
});

test('a statement in the comments of a program is read, and the program is not', () => {
  const text =
    '# Input: board = "W", hand = "WW"\n# Output: 2\nclass Solution:\n  def go(self):\n    return best';
  expect(study(balls, text).briefs).toEqual(['W WW => 2']);
});

test('marks that a puzzle has in its own values do not come off', () => {
  const maze = { ...balls, parse: (fields) => fields };
  expect(study(maze, '#.#/..# *a*\n..# b').briefs).toEqual(['#.#/..# *a*', '..# b']);
});

test('a case below code keeps its answer', () => {
  const text = 'Input: 4 9 30\nOutput: 2\nfor (int i = 0; i < n; i++) {\n5 6 8\nOutput: 7';
  expect(study(cells, text).briefs).toEqual(['4 9 30 => 2', '5 6 8 => 7']);
});
