// Every file and server that a solution reaches for here is one that the test has set up.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { objects, run, scratch } from './program';

const runs = (program, ...words) => spawnSync(program, words).status === 0;
const works = runs('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true');

const stress = (words, env?) =>
  run(
    ['zuma', 'stress', '--json', '--cases', '-', '--shrink-time', '0.01', ...words],
    'R RR\n',
    env,
  );

test('it refuses to run where it cannot', async () => {
  const file = scratch('mine.js', 'var findMinStep = () => 2;');
  expect(await stress(['--sandbox', file], { PATH: scratch('none') })).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: --sandbox (needs bwrap|works only on Linux)/),
  });
});

describe.skipIf(!works)('in the sandbox', () => {
  test('a solution reaches no server, no file and no variable that it reaches outside', async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const other = scratch('other.js', '');
    const diary = scratch('diary', '');
    const mine = join(dirname(other), 'mine.js');
    writeFileSync(
      mine,
      `const fs = require('fs');
      const findMinStep = async () => {
        const reaches = {
          server: () => require('events').once(require('net').connect(${server.address().port}, '127.0.0.1'), 'connect'),
          other: () => fs.readFileSync(${JSON.stringify(other)}),
          home: () => fs.readFileSync(${JSON.stringify(diary)}),
          variable: () => process.env.TOKEN.length,
          driver: () => fs.accessSync(process.argv[1], fs.constants.W_OK),
          own: () => fs.writeFileSync('notes', ''),
        };
        const reached = [];
        for (const [name, reach] of Object.entries(reaches)) {
          try { await reach(); reached.push(name); } catch {}
        }
        return reached.join();
      };`,
    );
    const env = { HOME: dirname(diary), TOKEN: 'a' };
    const reached = async (...flags) => objects(await stress([...flags, mine], env))[0].actual;
    expect(await reached()).toBe("'server,other,home,variable,driver,own'");
    expect(await reached('--sandbox')).toBe("'own'");
  });

  test.skipIf(!runs('g++', '--version'))('a compiler sees no other file', async () => {
    const other = scratch('other.cpp', 'int findMinStep(string, string) { return 2; }');
    const mine = scratch('mine.cpp', `#include <${other}>\nauto used = findMinStep("", "");`);
    expect(objects(await stress(['--sandbox', mine]))).toMatchObject([
      { verdict: 'invalid', error: expect.stringMatching(/other\.cpp.*(No such file|not found)/) },
    ]);
  });

  test.skipIf(!runs('python3', '--version'))(
    'Python is found wherever it is installed',
    async () => {
      const mine = scratch('mine.py', 'def findMinStep(board, hand): return 2');
      expect(objects(await stress(['--sandbox', mine]))).toMatchObject([{ verdict: 'passed' }]);
    },
  );

  test('a link to another file is not followed', async () => {
    const mine = scratch('mine.js');
    symlinkSync(scratch('other.js', 'var findMinStep = () => 2;'), mine);
    expect(objects(await stress(['--sandbox', mine]))).toMatchObject([
      { verdict: 'invalid', error: expect.stringContaining('symbolic link') },
    ]);
  });

  test('a link to another folder is not followed', async () => {
    const folder = dirname(scratch('notes.js', ''));
    symlinkSync(dirname(scratch('other.js', 'var findMinStep = () => 2;')), join(folder, 'zlink'));
    const verdicts = objects(await stress(['--sandbox', folder])).map(({ verdict }) => verdict);
    expect(verdicts).toEqual(['invalid', 'invalid']);
  });

  test("a command's installation is read-only, and the marks inside it are hidden", async () => {
    const tool = scratch('tool');
    const [program, marks, litter] = ['bin/solve', 'marks/old.txt', 'litter'].map((name) =>
      join(tool, name),
    );
    for (const path of [program, marks]) mkdirSync(dirname(path), { recursive: true });
    writeFileSync(marks, '9');
    writeFileSync(program, `#!/bin/sh\ntouch '${litter}'\ncat '${marks}' || echo 2`, {
      mode: 0o755,
    });
    const ended = await stress(['--sandbox', '--feedback', dirname(marks), '--', program]);
    expect(objects(ended)).toMatchObject([{ verdict: 'passed' }]);
    expect(existsSync(litter)).toBe(false);
  });
});
