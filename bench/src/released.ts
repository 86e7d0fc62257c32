/**
 * Version 1.1.0, for the suites that race it. It is built from git history on first use, and kept.
 * Set `PUZZLES_RELEASED` to a built checkout of it to use that instead.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Zuma from '@puzzles/core-zuma';

const VERSION = '1.1.0';
const COMMIT = '110967f';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** Written last, so that an interrupted build is never taken for a whole one. */
const STAMP = '.built';

function readCommit(): Buffer {
  try {
    return execFileSync('git', ['archive', COMMIT], { cwd: ROOT, maxBuffer: 2 ** 28 });
  } catch (cause) {
    const message = `This clone lacks commit ${COMMIT} (version ${VERSION}). Try: git fetch --unshallow`;
    throw new Error(message, { cause });
  }
}

function build(cache: string): void {
  console.error(`Building version ${VERSION} in ${cache}. This is done once.`);
  rmSync(cache, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  execFileSync('tar', ['-x'], { cwd: cache, input: readCommit() });
  const pnpm = (...words: string[]): string =>
    execFileSync(process.execPath, [join(ROOT, 'node_modules/pnpm/bin/pnpm.cjs'), ...words], {
      cwd: cache,
      encoding: 'utf8',
    });
  const filters = ['--filter', 'puzzles', '--filter', '@puzzles/cli...'];
  pnpm('install', ...filters, '--frozen-lockfile', '--prefer-offline', '--ignore-scripts');
  pnpm('--filter', '@puzzles/cli...', 'build');
  writeFileSync(join(cache, STAMP), '');
}

function releasedFile(path: string): string {
  const given = process.env.PUZZLES_RELEASED;
  // Outside the workspace, whose tools would find it, and outside `node_modules`, which its own skip.
  const cache = join(tmpdir(), `puzzles-${COMMIT}-${userInfo().username}`);
  if (!given && !existsSync(join(cache, STAMP))) build(cache);
  return join(given || cache, path);
}

/** The path of its command line. */
export const releasedCli = (): string => releasedFile('apps/cli/dist/main.js');

/** Its Zuma library, which has today's types, but lacks whatever has been added since. */
export const releasedZuma = (): Promise<typeof Zuma> =>
  import(pathToFileURL(releasedFile('packages/core-zuma/dist/index.js')).href) as Promise<
    typeof Zuma
  >;
