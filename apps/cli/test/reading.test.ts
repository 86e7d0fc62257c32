import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openNumbered } from '../src/files/numbered';
import { run, scratch } from './program';

test('check reads a folder in the order of its numbers, and names the file of each case', async () => {
  const folder = scratch('test');
  mkdirSync(folder);
  const files = {
    '10.in': 'W WW',
    '10.ans': '3',
    '2.in': 'RR R\nW W',
    '2.out': '1\n-1',
    '5.out': '1',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { code, stdout, stderr } = await run(['zuma', 'check', folder]);
  expect(stdout).toMatch(/^2.in, line 1: ok.*\n2.in, line 2: ok.*\n10.in, line 1: mismatch.*\n$/);
  expect([code, stderr]).toEqual([1, expect.stringContaining('5.out is left out')]);
});

test('boards with no hand are refused with the flag that gives them one', async () => {
  const refused = await run('zuma batch', 'RR\nW\n');
  expect(refused).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('--hand') });
  expect(await run('zuma batch --hand *', 'RR\nW\n')).toMatchObject({ code: 0, stdout: '1\n2\n' });
});

test("the other puzzle's cases are refused by its name", async () => {
  expect(await run('zuma batch', '4, 9, {30}\n')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/CubeRoll.*puzzles cuberoll.*--input-format/),
  });
});

test('a CSV file keeps the byte order mark of its input', async () => {
  const file = scratch('answers.csv');
  await run(['zuma', 'batch', '-o', file], '\ufeffname,board,hand\nJosé,W,WW\n');
  expect(readFileSync(file, 'utf8')).toMatch(/^\ufeffname,.*\nJosé,/);
});

test.each([10, 5000])('a run of %i cases yields a folder to one that wrote first', (count) => {
  const folder = scratch('test');
  const [first, second] = [openNumbered(folder, 10), openNumbered(folder, count)];
  first('W WW\n', '2\n');
  expect(() => second('RR R\n', '1\n')).toThrow(/already holds 001/);
  expect(readdirSync(folder).sort()).toEqual(['001.in', '001.out']);
  expect(readFileSync(join(folder, '001.in'), 'utf8')).toBe('W WW\n');
});
