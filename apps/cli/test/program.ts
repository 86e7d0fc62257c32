import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** A case that the classic search does not finish, and the flags that make it try. */
export const ENDLESS_CASE = 'RGBYW'.repeat(6) + ' ' + 'RGBYW'.repeat(12);
export const CLASSIC = '--algorithm iddfs';

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** What it has printed so far. */
  seen: Ended;
  ended: Promise<Ended>;
}

/** Starts the built program. Arguments given as one text are cut at its spaces. */
export function start(args: string | string[], env: NodeJS.ProcessEnv = {}): Running {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const child = spawn(process.execPath, [MAIN, ...words], {
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
  });
  onTestFinished(() => void child.kill());
  const seen: Ended = { code: null, stdout: '', stderr: '' };
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (text: string) => (seen.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (seen.stderr += text));
  const ended = new Promise<Ended>((resolve) =>
    child.on('close', (code) => resolve({ ...seen, code })),
  );
  return { child, seen, ended };
}

export function run(
  args: string | string[],
  input: string | Buffer = '',
  env?: NodeJS.ProcessEnv,
): Promise<Ended> {
  const { child, ended } = start(args, env);
  child.stdin.end(input);
  return ended;
}

export function objects({ stdout }: Ended): Record<string, unknown>[] {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function until(condition: () => unknown): Promise<unknown> {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 20 });
}

/** A path in a folder that lasts as long as the test, with `content` if that is given. */
export function scratch(name: string, content?: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}
