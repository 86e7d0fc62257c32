import { execFileSync } from 'node:child_process';
import { open, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { run, scratch, start } from './program';

describe.skipIf(process.platform === 'win32')('output to a named pipe', () => {
  function namedPipe(): string {
    const path = scratch('pipe');
    execFileSync('mkfifo', [path]);
    return path;
  }

  test('reaches its reader whole', async () => {
    const pipe = namedPipe();
    const ended = run(['cuberoll', 'batch', '-o', pipe], '1 5\n'.repeat(50_000));
    expect(await readFile(pipe, 'utf8')).toBe('1\n'.repeat(50_000));
    expect((await ended).code).toBe(0);
  });

  test.each(['no reader', 'a reader that stalls'])('ends on Ctrl-C with %s', async (reader) => {
    const pipe = namedPipe();
    const { child, ended } = start(['cuberoll', 'batch', '--json', '-o', pipe]);
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.end('1 5\n'.repeat(5000));
    if (reader !== 'no reader') {
      const handle = await open(pipe);
      onTestFinished(() => handle.close());
    }
    // Nothing shows from outside that it has begun to wait. An early signal only tests less.
    await sleep(1000);
    child.kill('SIGINT');
    const { code } = await ended;
    expect(code ?? child.signalCode).toBeOneOf([130, 'SIGINT']);
  });
});
