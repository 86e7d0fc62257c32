// Runs programs without a shell, which would reinterpret their arguments, above all on Windows.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const PNPM = join(root, 'node_modules/pnpm/bin/pnpm.cjs');
// `npm start -s` would silence the errors too, and `npm install -g` would be passed on.
const environment = () => ({
  ...process.env,
  npm_config_loglevel: undefined,
  npm_config_global: undefined,
});

/** @typedef {{ quiet?: boolean }} Options A `quiet` program shows its output only if it fails. */

/**
 * Runs a program in the root, and returns whether it succeeded.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
function run(program, args, { quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', quiet ? 'pipe' : 'inherit', quiet ? 'pipe' : 'inherit'],
    maxBuffer: Infinity,
    env: environment(),
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  else if (status !== 0 && quiet) console.error(`${stdout}${stderr}`);
  return status === 0;
}

/**
 * @param {string[]} args
 * @param {Options} [options]
 */
export const node = (args, options) => run(process.execPath, args, options);

/**
 * Runs the workspace's own pnpm.
 *
 * @param {string[]} args
 * @param {Options} [options]
 */
export const pnpm = (args, options) => node([PNPM, ...args], options);

/**
 * Starts pnpm beside other work, and resolves to whether it succeeded.
 *
 * @param {string[]} args
 */
export async function startPnpm(args) {
  const child = spawn(process.execPath, [PNPM, ...args], {
    cwd: root,
    stdio: 'inherit',
    env: environment(),
  });
  const [status] = await once(child, 'exit');
  return status === 0;
}

/**
 * The command that starts npm. On Windows `npm` is a batch file, which only a shell can run, so this
 * prefers the script behind it.
 */
export function npmCommand() {
  const script = [
    process.env.npm_execpath ?? '',
    join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js'),
  ].find((path) => basename(path) === 'npm-cli.js' && existsSync(path));
  return script ? [process.execPath, script] : ['npm'];
}

/**
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  const [program, ...before] = npmCommand();
  return run(program, [...before, ...args], options);
}
