import { describe, expect, test } from 'vitest';
import { readText } from '../src';
import { balls, cells, read } from './schemas';

const errorOf = (...input: Parameters<typeof readText>) => readText(...input)[0].error;

describe('two Zuma cases', () => {
  test.each([
    'RRB BR\nG GG',
    '\n  RRB\tBR  \r\n\r\nG   GG\r',
    'RRB,BR\nG;GG',
    '"RRB", "BR"\n"G", "GG"',
    '("RRB", "BR"),\n("G", "GG"),',
    '"RRB"\n"BR"\n"G"\n"GG"',
    'My tests\n“RRB”\n“BR”\n\n“G”\n“GG”',
    'board = "RRB", hand = "BR"\nhand = "GG", board = "G"',
    'Example 1:\n\nInput: board = "RRB", hand = "BR"\nOutput: -1\nExplanation: "B", "R"\n2\nExample 2:\nInput: "G", "GG"\nOutput: 2\nConstraints:\n1 <= board.length <= 16',
    '**Input:** board = "RRB", hand = "BR"\n**Output:** -1\n\n**Input:** board = "G", hand = "GG"',
    'Input\nboard =\n"RRB"\nhand =\n"BR"\nOutput\n3\nExpected\n-1\nInput\nboard =\n"G"\nhand =\n"GG"',
    '{"board":"RRB","hand":"BR"}\n{"Hand":"GG","BOARD":"G","id":{"a":["}"]}}',
    '[{"board":"RRB","hand":"BR"},["G","GG"]]',
    '[\n  {\n    "board": "RRB",\n    "hand": "BR"\n  },\n  [\n    "G",\n    "GG"\n  ]\n]',
    '[\n[\n"RRB",\n"BR"\n],\n[\n"G",\n"GG"\n]\n]',
    '```json\n{"cases":[["RRB","BR"],["G","GG"]]}\n```',
    '// saved today\n["RRB","BR"]\n["G","GG"] // easy',
    '{"status":"solved","input":{"board":"RRB","hand":"BR"}}\n["G","GG"]',
    'board,hand\nRRB,BR\nG,GG',
    'hand board\nBR RRB\nGG G',
    '\ufeffWeek 3\r\nsep=;\r\n;;\r\nId;HAND;Board\r\n1;BR;RRB\r\n;;\r\n2;"GG";G\r\n3;;\r\n',
    'board\thand\trun length\nRRB\tBR\t\nboard\thand\trun length\nG\tGG',
    '| Board | Hand |\n|---|:--|\n| RRB | BR |\n| G | GG |',
    'note, board, hand\n"one,\n""two""", RRB, "BR"\n5" nail, ="G", \'GG',
  ])('%j', (text) => {
    expect(read(balls, text)).toEqual(['RRB BR', 'G GG']);
  });
});

describe('two CubeRoll cases', () => {
  test.each([
    '-7 2 30 40\n1 9',
    '-7,2,30,40\n1,9,,',
    '−7 2 [30,40]\n1.0 9.00 []',
    '-7, 2, {30, 40}\n1, 9, {}',
    '-7, 2, {30,\n 40}\n1 9 {}',
    '-7\n2\n[30,40]\n1\n9\n[]',
    'initPos, goalPos, and the holes are distinct.\n0)\n\t\n-7\n2\n{30,\n40}\nReturns: 1\n9\n9 cells, so one roll.\n1)\n1\n9\n{}\nReturns: 2',
    '-7\n2\n{30, 40}\nReturns: 1\nOne roll.\n1\n9\n{}\nReturns: 2',
    '[-7.0,2,[30,"40"]]\n[1,9,[]]',
    '{"initPos":-7,"goalPos":"2","holePos":"30 40"}\n{"start":1,"goal":9}',
    'start,goal,holes\n-7,2,30,40\n1,9',
    'Start (cell);Goal;Holes;;note\n-7;2;30;40;x\n1;9;;;y',
    'Hole 1\tgoal\tHole 2\tstart\n30\t2\t40\t-7\n\t9\t\t1',
    'holePos,initPos,goalPos\n"{30,40}",-7,2\n,1,9',
  ])('%j', (text) => {
    expect(read(cells, text)).toEqual(['-7 2 30 40', '1 9']);
  });
});

test('a puzzle that is one list needs no code of its own', () => {
  const tiles = {
    ...cells,
    fields: [{ name: 'tiles', kind: 'integers', description: '' } as const],
  };
  for (const text of [
    '2 0 1',
    '{"tiles":[2,0,1]}',
    '[[2,0,1]]',
    'id,Tile 1,Tile 2,Tile 3\n9,2,0,1',
  ]) {
    expect(read(tiles, text)).toEqual(['2 0 1']);
  }
});

test('long integers lose no digit', () => {
  const long = '123456789012345678901234567891';
  for (const text of [`[0,${long},[-${long}]]`, `{"start":0,"goal":${long},"holes":[-${long}]}`]) {
    expect(read(cells, text)).toEqual([`0 ${long} -${long}`]);
  }
});

test('claims and other columns come with the case', () => {
  const [row] = readText(cells, "id,start,goal,holes,Expected,moves\na,10,21,38,2,'-25 +36");
  expect(row).toMatchObject({ line: 2, expected: '2', moves: ['-25', '+36'] });
  expect(row.others?.get('id')).toBe('a');
  for (const text of [
    'G GG => 2',
    'Input: "G", "GG"\nOutput: 5\nExpected: 2',
    '{"board":"G","hand":"GG","expected":2}',
  ]) {
    expect(readText(balls, text)).toMatchObject([{ expected: '2' }]);
  }
});

describe('a bad case costs only itself', () => {
  test.each([
    '{"board":"A","hand":"B"',
    '{"board":"A","hand":"B',
    '{"board":',
    '{',
    '["A",["B"',
    '{"board":"A","hand":"B"}}',
    '"board":"A"}',
    '{"board":true,"hand":"B"}',
    '{"board":"A"}',
    'oops',
  ])('the JSON line %s', (bad) => {
    const good = '{"board":"G","hand":"GG"}';
    expect(read(balls, [good, bad, good, good].join('\n'))).toEqual(['G GG', '!2', 'G GG', 'G GG']);
  });

  test('the first JSON line, or an item of an array', () => {
    expect(read(balls, 'oops\n["G","GG"]\n["R","RR"]')).toEqual(['!1', 'G GG', 'R RR']);
    expect(read(balls, '[["G","GG"],7,["R" "R"],["R","RR"]]')).toEqual([
      'G GG',
      '!1',
      '!1',
      'R RR',
    ]);
  });

  test.each(['"A,B', 'A,"B"x', 'A,B,C', 'A'])('the row %s', (bad) => {
    expect(read(balls, `board,hand\nG,GG\n${bad}\n"R",RR\nB,BB`)).toEqual([
      'G GG',
      '!3',
      'R RR',
      'B BB',
    ]);
  });

  test('a label among plain lines', () => {
    expect(read(balls, 'G GG\nOutput:\nR RR')).toEqual(['G GG', '!2', 'R RR']);
  });

  test('a pasted case', () => {
    expect(read(balls, '"G\n"GG"\n"R"\n"RR"\n"B"')).toEqual(['!1', 'R RR', '!5']);
    expect(read(cells, '1, 2, {3\n4, 5, {6}\n7, {8}\n4, 5, {9}')).toEqual([
      '!1',
      '4 5 6',
      '!3',
      '4 5 9',
    ]);
    expect(read(cells, '0)\n1\n2\nReturns: 1\n1)\n4\n5\n{6}')).toEqual(['!1', '4 5 6']);
  });
});

describe('what is ambiguous is refused by name', () => {
  test.each([
    ['start,goal,holes\n1,1.23457E+18,', /goal is "1.23457E\+18", which a spreadsheet has rounded/],
    ['start;goal;holes\n1;2;1,23457E+18', /holes is "1,23457E\+18", which a spreadsheet/],
    ['{"start":1,"goal":1.23457E+18}', /rounded/],
    ['start,goal,holes\n1,2,"3,000"', /may be one number or several/],
    ['1,500 2,500 5', /may be one number or several/],
    ['1,000,2,000', /may be one number or several/],
    ['start,end,holes\n1,2,3', /no column named goal/],
    ['start,goal,initPos,holes\n1,2,3,4', /two columns for start/],
    ['PK\x03\x04', /workbook/],
  ])('%j', (text, message) => {
    expect(errorOf(cells, text)).toMatch(message);
  });

  test('a table with no column of holes gets a warning', () => {
    const warnings: string[] = [];
    const onWarning = (text: string) => warnings.push(text);
    expect(read(cells, 'start,goal,pits\n1,9,5', { onWarning })).toEqual(['1 9']);
    expect(warnings).toEqual([
      'line 1: "pits" is ignored',
      'line 1: no column is named holes, so no case has any',
    ]);
  });
});

test('a header counts within the first 100 non-empty lines, unless the form is named', () => {
  const table = (titles: number) => `${'Week 3\n\n'.repeat(titles)}board hand\nG GG`;
  expect(read(balls, table(99))).toEqual(['G GG']);
  expect(read(balls, table(100))).toHaveLength(102);
  expect(read(balls, table(0), { form: 'plain' })).toEqual(['board hand', 'G GG']);
  expect(errorOf(balls, 'G,GG', { form: 'csv' })).toMatch(/no header/);
});
