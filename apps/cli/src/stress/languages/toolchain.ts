import { parse } from 'node:path';
import { InputError } from '@puzzles/engine';
import { findProgram } from '../process/path';
import { removeFolder } from '../process/remove';
import { runToEnd, type Ended } from '../process/run';
import { scratchFolder } from '../process/scratch';

export const COMPILE_SECONDS = 120;

/** The name of the program that a compiler is to write. */
export const BINARY = process.platform === 'win32' ? 'solution.exe' : 'solution';

/** After the word, or else the first number with a dot that is not a packager's, in parentheses. */
const VERSIONS = [/\bversion (?:"|go)?(\d+(?:\.\d+)*)/, /(\d+(?:\.\d+)+)(?![^(\n]*\))/];

export interface Compiler {
  /** Such as `g++`. */
  name: string;
  /** Such as `12.2.0`. */
  version: string;
  /** Where it is installed. */
  reads: string[];
}

/** The first of these programs that is on `PATH`. */
export function needProgram(title: string, names: readonly string[], source: string): string {
  const found = names.map(findProgram).find(Boolean);
  if (found) return found;
  throw new InputError(`${title} needs ${names.join(' or ')}, which is not on PATH (${source})`);
}

/** Runs a compiler on no user's code. It runs in a scratch folder, where no file can redirect it. */
export async function ask(command: readonly string[], env?: NodeJS.ProcessEnv): Promise<Ended> {
  const cwd = scratchFolder();
  const options = { cwd, env: { ...process.env, ...env }, timeLimitMs: COMPILE_SECONDS * 1000 };
  return runToEnd(command, options).finally(() => removeFolder(cwd));
}

/** `banner` is what the program prints of its version. */
export function compilerOf(program: string, banner: string, reads: string[]): Compiler {
  const version = VERSIONS.map((form) => form.exec(banner)?.[1]).find(Boolean) ?? '';
  return { name: parse(program).name, version, reads };
}

/** What is learnt about this machine is learnt once, whichever solution asks first. */
export function once<T>(learn: () => Promise<T>): () => Promise<T> {
  let known: Promise<T> | undefined;
  return () => (known ??= learn());
}
