// Sets the workspace up on a machine that has only Node and npm, so it imports nothing else.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path From the root. */
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');

/**
 * Runs a program in the root, and returns whether it succeeded. A `quiet` one shows its output, on
 * stderr, only if it fails.
 *
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args, { quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', quiet ? 'pipe' : 'inherit', quiet ? 'pipe' : 'inherit'],
    maxBuffer: Infinity,
    // On Windows npx is a batch file. No argument here comes from the user.
    shell: process.platform === 'win32' && program === 'npx',
    // `npm start -s` would silence the errors too, and `npm install -g` would be passed on.
    env: {
      ...process.env,
      npm_config_loglevel: undefined,
      npm_config_global: undefined,
      TURBO_TELEMETRY_DISABLED: '1',
    },
  });
  if (status !== 0 && quiet) console.error(error?.message ?? `${stdout}${stderr}`);
  return status === 0;
}

/**
 * Runs the workspace's own pnpm.
 *
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options]
 */
export const pnpm = (args, options) =>
  run(process.execPath, [join(root, 'node_modules/pnpm/bin/pnpm.cjs'), ...args], options);

/**
 * Installs if the lockfile has changed, and builds what is out of date. Exits if either fails.
 *
 * @param {string} [name] The one package to build, with those that it needs.
 */
export function setUp(name) {
  if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
    console.error('Installing and building. This takes about a minute, once.');
    const { packageManager } = JSON.parse(read('package.json'));
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
    if (!run('npx', ['-y', packageManager, 'install', ...flags], { quiet: true })) process.exit(1);
  }
  const filter = name ? [`--filter=${name}`] : [];
  if (!pnpm(['run', 'build', ...filter], { quiet: true })) process.exit(1);
}
