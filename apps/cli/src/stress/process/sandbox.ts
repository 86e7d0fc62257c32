import { realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { InputError } from '@puzzles/engine';
import { mountsFor, type Access } from './mounts';
import { findProgram } from './path';
import { runToEnd } from './run';

/** Where bubblewrap is, and what it must never show. */
export interface Sandbox {
  program: string;
  privateFolders: readonly string[];
}

/** How to start a program. */
export interface Launch {
  command: readonly string[];
  cwd: string;
  /** Variables to add to the user's. In a sandbox they are nearly all that there is. */
  env?: NodeJS.ProcessEnv;
}

/** Without the last, a program that root starts could mount the system again, to write to it. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];
const TRIAL_MS = 60_000;

/** A launch as `spawn` takes it, in the sandbox if there is one. */
export function confine(
  { command, cwd, env, ...access }: Launch & Access,
  sandbox: Sandbox | undefined,
): Required<Launch> {
  if (!sandbox) return { command, cwd, env: { ...process.env, ...env } };
  const view = [...mountsFor(access, sandbox.privateFolders), '--dir', cwd, '--remount-ro', '/'];
  return {
    command: [sandbox.program, ...ISOLATION, ...view, '--chdir', cwd, '--', ...command],
    cwd,
    env: { PATH: process.env.PATH, HOME: '/tmp', LANG: 'C.UTF-8', ...env },
  };
}

/** The real path of the nearest folder at or above a path, which need not exist yet. */
function folderAt(path: string): string {
  try {
    if (statSync(path).isDirectory()) return realpathSync(path);
  } catch {
    // The one above may exist.
  }
  return folderAt(dirname(path));
}

/**
 * A sandbox that shows nothing at or beside `privatePaths`, nor the home, working and temporary
 * folders. Throws an `InputError` where there can be none.
 */
export async function openSandbox(privatePaths: readonly string[]): Promise<Sandbox> {
  if (process.platform !== 'linux') throw new InputError('--sandbox works only on Linux');
  const program = findProgram('bwrap');
  if (!program) {
    throw new InputError('--sandbox needs bwrap, which is not on PATH; install bubblewrap');
  }
  const paths = [...privatePaths, homedir(), process.cwd(), tmpdir()];
  const privateFolders = [...new Set(paths.map((path) => folderAt(resolve(path))))];
  const sandbox = { program, privateFolders };

  const trial = { command: ['/bin/sh', '-c', ':'], cwd: '/', reads: [] };
  const { command, ...options } = confine(trial, sandbox);
  const { fault, stderr } = await runToEnd(command, { ...options, timeLimitMs: TRIAL_MS });
  if (fault) throw new InputError(`--sandbox does not work on this machine: ${stderr || fault}`);
  return sandbox;
}
