import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { npmCommand } from '../../scripts/programs.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The start of an npm command, on any platform. */
export const NPM: string[] = npmCommand();

/** The start of a command that a package in `project` provides. Windows cannot run `.bin` files. */
export function commandOf(project: string, packageName: string, name: string): string[] {
  const folder = join(project, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[name])];
}

/** An empty folder outside the checkout. */
export const scratch = (): string => mkdtempSync(join(tmpdir(), 'puzzles-'));

/** The environment of a user's own shell, without what npm and pnpm add for the script they run. */
export const userEnv = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_(user_agent|local_prefix|loglevel))|INIT_CWD|NODE_PATH)/.test(
          name,
        ),
    ),
  );

/** Runs a program and returns its stdout. If it fails, throws with all that it printed. */
export function run(
  cwd: string,
  [program, ...args]: string[],
  { env = userEnv(), input = '' }: { env?: NodeJS.ProcessEnv; input?: string } = {},
): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw new Error(`${[program, ...args].join(' ')} failed\n${error?.message ?? stdout + stderr}`);
}
