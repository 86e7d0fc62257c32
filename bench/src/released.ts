/**
 * Version 1.0.0, for the suites that race it. It is built from git history on first use, and kept.
 * Set `PUZZLES_RELEASED` to a built checkout of that commit to use that instead.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as CubeRoll from '@puzzles/core-cuberoll';
import type * as Zuma from '@puzzles/core-zuma';

const COMMIT = '814cc35';
const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** Outside the workspace, whose tools would find it, and outside `node_modules`, which its own skip. */
const CACHE = join(tmpdir(), `puzzles-${COMMIT}-${userInfo().username}`);
/** Written last, so that an interrupted build is never taken for a whole one. */
const STAMP = join(CACHE, '.built');

function readCommit(): Buffer {
  try {
    return execFileSync('git', ['archive', COMMIT], { cwd: ROOT, maxBuffer: 2 ** 28 });
  } catch (cause) {
    const message = `This clone lacks commit ${COMMIT} (version 1.0.0). Try: git fetch --unshallow`;
    throw new Error(message, { cause });
  }
}

function build(): void {
  console.error(`Building version 1.0.0 in ${CACHE}. This is done once.`);
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  execFileSync('tar', ['-x'], { cwd: CACHE, input: readCommit() });
  const pnpm = (...words: string[]): string =>
    execFileSync(process.execPath, [join(ROOT, 'node_modules/pnpm/bin/pnpm.cjs'), ...words], {
      cwd: CACHE,
      encoding: 'utf8',
    });
  const filters = ['--filter', 'puzzles', '--filter', '@puzzles/cli...'];
  pnpm('install', ...filters, '--frozen-lockfile', '--prefer-offline', '--ignore-scripts');
  pnpm('--filter', '@puzzles/cli...', 'build');
  writeFileSync(STAMP, '');
}

function releasedFile(path: string): string {
  const given = process.env.PUZZLES_RELEASED;
  if (!given && !existsSync(STAMP)) build();
  return join(given || CACHE, path);
}

const load = (name: string): Promise<unknown> =>
  import(pathToFileURL(releasedFile(`packages/${name}/dist/index.js`)).href);

/** The path of its command line. */
export const releasedCli = (): string => releasedFile('apps/cli/dist/main.js');

/** Its libraries. They have today's types, but lack whatever has been added since. */
export const releasedZuma = (): Promise<typeof Zuma> => load('core-zuma') as Promise<typeof Zuma>;
export const releasedCubeRoll = (): Promise<typeof CubeRoll> =>
  load('core-cuberoll') as Promise<typeof CubeRoll>;
