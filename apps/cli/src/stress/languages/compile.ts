import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { InputError } from '@puzzles/engine';
import { decodeReply, encodeRequest } from '@puzzles/languages/compiled';
import { runToEnd } from '../process/run';
import { findProgram } from '../process/path';
import type { Runnable } from './adapter';
import { describeErrors, errorsIn, type Joined } from './diagnostics';

const COMPILE_SECONDS = 120;

/** The name of the program that a compiler is to write. */
export const BINARY = process.platform === 'win32' ? 'solution.exe' : 'solution';

/** The first of these programs that is on `PATH`. */
export function needProgram(title: string, names: readonly string[]): string {
  const found = names.map(findProgram).find(Boolean);
  if (found) return found;
  throw new InputError(`${title} needs ${names.join(' or ')}, which is not on PATH`);
}

export interface Build extends Joined {
  folder: string;
  /** Ways to compile it, tried in turn until one works. */
  commands: string[][];
  /** Makes the compiler print its version. */
  versionCommand: string[];
  env?: NodeJS.ProcessEnv;
}

/** The compiler's name and version, since a file may fail only because that is too old. */
async function nameOf({ versionCommand }: Build): Promise<string> {
  const { stdout, stderr } = await runToEnd(versionCommand, {
    timeLimitMs: COMPILE_SECONDS * 1000,
  });
  const version = /\d+(?:\.\d+)+|\b\d+$/m.exec(stdout || stderr)?.[0] ?? '';
  return `${parse(versionCommand[0]).name} ${version}`.trim();
}

/** Writes a program's files and compiles them. Throws an `InputError` with the compiler's errors. */
async function compile(build: Build): Promise<void> {
  const { folder, program, commands } = build;
  for (const [path, text] of Object.entries(program.files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  // In English, to be understood, and with temporary files where they are cleaned up.
  const env = {
    ...process.env,
    LC_MESSAGES: 'C',
    LANGUAGE: 'C',
    TMPDIR: join(folder, 'tmp'),
    ...build.env,
  };
  mkdirSync(env.TMPDIR, { recursive: true });

  const failures: string[][] = [];
  let firstOutput: string | undefined;
  for (const command of commands) {
    const ended = await runToEnd(command, {
      cwd: folder,
      env,
      timeLimitMs: COMPILE_SECONDS * 1000,
    });
    if (ended.isLate) throw new InputError(`it does not compile within ${COMPILE_SECONDS} s`);
    if (!ended.fault) return;
    const output = `${ended.stderr}\n${ended.stdout}`.replaceAll('\r', '').trim();
    firstOutput ??= output || `${command[0]}: ${ended.fault}`;
    failures.push([...new Set(errorsIn(output, build))]);
  }
  // The dialect with the fewest errors is the one that the file was written in.
  const fewest = failures.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  const errors = fewest.at(0) ?? firstOutput?.split('\n') ?? [];
  const compiler = await nameOf(build);
  throw new InputError(`it does not compile with ${compiler}:\n  ${describeErrors(errors)}`);
}

/** Compiles a program, and gives it as `command` runs it. */
export async function buildRunnable(
  build: Build,
  command = [join(build.folder, BINARY)],
): Promise<Runnable> {
  const { source, target, program } = build;
  await compile(build);
  return {
    command,
    encode: (values) => encodeRequest(program, target, values),
    decode: decodeReply,
    inUserTerms: (message) => message.split(`${program.solution}:`).join(`${source.name}:`),
  };
}
