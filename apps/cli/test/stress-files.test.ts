import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { objects, run, scratch } from './program';

/** Right on the boards that these tests send: one or two equal balls. */
const RIGHT = `function findMinStep(board, hand) {
  return board.length + hand.length < 3 ? -1 : 3 - board.length;
}`;

function folderOf(files) {
  const folder = scratch('files');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const stress = (words, cases = 'R R\nR RR\n') =>
  run(['zuma', 'stress', '--cases', '-', '--shrink-time', '0.01', ...words], cases);

test('a folder gives a row for each solution, and a bad one costs the others nothing', async () => {
  const folder = folderOf({
    '10.js': 'var findMinStep = () => -1;',
    '9/deep.js': RIGHT,
    '1.java': 'class Solution {}',
    '.git/hook.js': '',
    'notes.txt': '',
  });
  const { code, stdout, stderr } = await stress([folder]);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^solution +verdict +cases +detail$/),
    expect.stringMatching(/1\.java +Not run +- +it defines no function findMinStep$/),
    expect.stringMatching(/deep\.js +Passed +2 /),
    expect.stringMatching(/10\.js +Wrong answer +2 .*expected \d, got -1/),
    '',
    '1 of 3 solutions passed.',
    '',
  ]);
  expect(stderr).toMatch(/left out 1 file .*notes\.txt/);
  expect(code).toBe(1);
});

test("CSV holds a user's text as text, and cases come from a folder", async () => {
  const cases = folderOf({ '1.in': 'R RR\n', '1.out': '2\n' });
  const file = scratch('mine.js', 'var findMinStep = () => { throw new Error("=1+1, a") };');
  const output = scratch('marks.csv');
  await run([
    'zuma',
    'stress',
    file,
    '--cases',
    cases,
    '--output',
    output,
    '--shrink-time',
    '0.01',
  ]);
  const [header, row] = readFileSync(output, 'utf8').split(/\r?\n/);
  expect(header).toMatch(/^solution,language,verdict,cases,/);
  expect(row).toMatch(/,javascript,crash,1,.*,"'=1\+1, a \(mine\.js:1\)",/);
});

test('a bad case is reported, and the others are run', async () => {
  const ended = await stress([scratch('mine.js', RIGHT), '--json'], 'R R\nR? R\nR RR\n');
  expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining('line 2') });
  expect(objects(ended)).toMatchObject([{ verdict: 'passed', cases: 2 }]);
});

test('a table warns of a wrong stated answer, and of a case that the judge would not send', async () => {
  const folder = folderOf({ 'a.js': RIGHT, 'b.js': RIGHT });
  const { stderr } = await stress([folder], 'R RR => 1\nR RRRRRR\n');
  expect(stderr.split('\n')).toEqual([
    expect.stringMatching(/line 2: .* --strict leaves out$/),
    expect.stringMatching(/stated for line 1 is 1, but the exact one is 2/),
    '',
  ]);
});

test('state that is kept between calls is shown with both calls', async () => {
  const source = `let last; ${RIGHT.replace('return', 'return last ??=')}`;
  const { stdout } = await stress([scratch('mine.js', source)]);
  expect(stdout).toMatch(/input: +R R\n[^]*then\n +input: +R RR\n[^]*State is kept between calls/);
});

test('the output may not replace a solution', async () => {
  const file = scratch('mine.js', RIGHT);
  expect(await stress([dirname(file), '--output', file])).toMatchObject({ code: 2 });
  expect(readFileSync(file, 'utf8')).toBe(RIGHT);
});

describe.skipIf(process.platform === 'win32')('an executable script', () => {
  function script(source) {
    const path = scratch('mine.cjs', `#!/usr/bin/env node\n${source}`);
    chmodSync(path, 0o755);
    return path;
  }

  test('that prints nothing is told how to run as a source file, which works', async () => {
    const path = script(RIGHT);
    expect(await stress([path])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`puzzles zuma stress --source ${path}`),
    });
    expect(await stress(['--source', path])).toMatchObject({ code: 0 });
  });

  test('is a command even if its argument is a source file', async () => {
    const glue = script(`const line = require('fs').readFileSync(0, 'utf8').trim();
      console.log(require(process.argv[2]).findMinStep(...line.split(' ')));`);
    const ended = await stress([
      glue,
      scratch('it.cjs', `exports.findMinStep = ${RIGHT}`),
      '--json',
    ]);
    expect(objects(ended)).toMatchObject([{ verdict: 'passed' }]);
  });
});

test('the bundle carries the licences of the libraries that solutions may use', () => {
  const text = readFileSync(new URL('../dist/third-party-licences.txt', import.meta.url), 'utf8');
  for (const name of ['lodash', 'sucrase', '@datastructures-js/queue']) {
    expect(text).toMatch(new RegExp(`^${name} [\\d.]+\n=+\n\n\\S`, 'm'));
  }
});
