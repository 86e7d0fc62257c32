import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN, run, scratch, start } from './program';

const SOLVE = ['cuberoll', 'solve', '10', '21', '38', '45'];

function solveInto(path) {
  const fd = openSync(path, 'w');
  onTestFinished(() => closeSync(fd));
  const stdio = ['ignore', fd, 'pipe'];
  return spawnSync(process.execPath, [MAIN, ...SOLVE], { stdio, encoding: 'utf8' });
}

test('a short answer reaches a file as it does a pipe', async () => {
  const file = scratch('answer.txt');
  expect(solveInto(file).status).toBe(0);
  const { stdout } = await run(SOLVE);
  expect(stdout).toContain('Answer: 2 moves');
  expect(readFileSync(file, 'utf8')).toBe(stdout);
});

test.runIf(process.platform === 'linux')('a full disk is an error', () => {
  expect(solveInto('/dev/full')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: cannot write the output: .*\n$/),
  });
});

test('a reader that has gone is no error', async () => {
  const { child, ended } = start(SOLVE);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});
