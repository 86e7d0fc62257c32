/**
 * The released versions, for the suites that race them. Each is built from git history on first use,
 * and kept. Set `PUZZLES_RELEASED` to a built checkout of 1.0.0 to use that instead, or
 * `PUZZLES_RELEASED_1_1` for 1.1.0.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as CubeRoll from '@puzzles/core-cuberoll';
import type * as Zuma from '@puzzles/core-zuma';

const RELEASES = {
  '1.0.0': { commit: '814cc35', given: process.env.PUZZLES_RELEASED },
  '1.1.0': { commit: '110967f', given: process.env.PUZZLES_RELEASED_1_1 },
};
type Version = keyof typeof RELEASES;

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** Written last, so that an interrupted build is never taken for a whole one. */
const STAMP = '.built';

function readCommit(version: Version): Buffer {
  const { commit } = RELEASES[version];
  try {
    return execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
  } catch (cause) {
    const message = `This clone lacks commit ${commit} (version ${version}). Try: git fetch --unshallow`;
    throw new Error(message, { cause });
  }
}

function build(version: Version, cache: string): void {
  console.error(`Building version ${version} in ${cache}. This is done once.`);
  rmSync(cache, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  execFileSync('tar', ['-x'], { cwd: cache, input: readCommit(version) });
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

function releasedFile(path: string, version: Version = '1.0.0'): string {
  const { commit, given } = RELEASES[version];
  // Outside the workspace, whose tools would find it, and outside `node_modules`, which its own skip.
  const cache = join(tmpdir(), `puzzles-${commit}-${userInfo().username}`);
  if (!given && !existsSync(join(cache, STAMP))) build(version, cache);
  return join(given || cache, path);
}

const load = (name: string): Promise<unknown> =>
  import(pathToFileURL(releasedFile(`packages/${name}/dist/index.js`)).href);

/** The path of a version's command line. */
export const releasedCli = (version: Version): string =>
  releasedFile('apps/cli/dist/main.js', version);

/** The libraries of 1.0.0. They have today's types, but lack whatever has been added since. */
export const releasedZuma = (): Promise<typeof Zuma> => load('core-zuma') as Promise<typeof Zuma>;
export const releasedCubeRoll = (): Promise<typeof CubeRoll> =>
  load('core-cuberoll') as Promise<typeof CubeRoll>;
