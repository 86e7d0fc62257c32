import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built command line. */
export const CLI = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));

/** A path in a new folder, which is removed when the benchmark ends. */
export function scratchFile(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

/** Runs Node to its end, with stdout going to the file `output`, and gives its stderr. */
export function node(words: readonly string[], output?: string): string {
  const stdout = output === undefined ? 'pipe' : openSync(output, 'w');
  const { status, stderr } = spawnSync(process.execPath, words, {
    stdio: ['ignore', stdout, 'pipe'],
    encoding: 'utf8',
    // Loading extra certificates can triple Node's start-up, which would flatter every ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  if (typeof stdout === 'number') closeSync(stdout);
  if (status !== 0) throw new Error(`node ${words.join(' ')} failed:\n${stderr}`);
  return stderr;
}
