import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { headerOf, type Target } from '@puzzles/languages';
import { decodeReply, encodeRequest, type Program } from '@puzzles/languages/compiled';
import { plural } from '@puzzles/reporting';
import { runToEnd } from '../process/children';
import { findProgram } from '../process/path';
import type { Runnable, Submission } from './adapter';

const COMPILE_SECONDS = 120;
const MOST_ERRORS = 5;
const LONGEST_ERROR = 300;

/** The name of the program that a compiler is to write. */
export const BINARY = process.platform === 'win32' ? 'solution.exe' : 'solution';

/** The first of these programs that is on `PATH`. */
export function needProgram(title: string, names: readonly string[]): string {
  const found = names.map(findProgram).find(Boolean);
  if (found) return found;
  throw new InputError(`${title} needs ${names.join(' or ')}, which is not on PATH`);
}

export interface Build {
  source: Submission;
  target: Target;
  folder: string;
  program: Program;
  /** Ways to compile it, tried in turn until one works. */
  commands: string[][];
  env?: NodeJS.ProcessEnv;
}

/** What is said about a line of a file, as every compiler here prints it. */
const DIAGNOSTIC = /^(?:\.[\\/])?(.+?):(\d+):(?:\d+:)? +(.*)(?:\n.*\n *\^\n +symbol: +(.*))?/gm;
const ASIDE = /^(?:warning|note: (?!to match)|required by|In |in )/;

/** The errors in the user's own lines. If there are none, those elsewhere that explain the failure. */
function errorsIn(output: string, { source, target, program }: Build): string[] {
  const all = [...output.matchAll(DIAGNOSTIC)].filter((match) => !ASIDE.test(match[3]));
  const own = all.filter((match) => match[1] === program.solution);
  if (own.length === 0 && all.some((match) => /^driver\./.test(match[1]))) {
    return [`the judge cannot call it as ${headerOf(source.language, target)}`, all[0][3]];
  }
  const cause = all.find((match) => match[3].includes('error'))?.[3];
  return own.map(({ 2: line, 3: message, 4: symbol }) => {
    // An error inside a template, or at the end of the file, is placed by a remark of its own.
    const whole =
      /^required from|^note:/.test(message) && cause ? `${cause} (${message})` : message;
    return `${source.name}:${line}: ${whole.replace(/^error: /, '')}${symbol ? `: ${symbol}` : ''}`;
  });
}

function describeErrors(errors: string[]): string {
  const shown = errors.slice(0, MOST_ERRORS).map((error) => error.slice(0, LONGEST_ERROR));
  const rest = errors.length - shown.length;
  return [...shown, ...(rest > 0 ? [`and ${plural(rest, 'more line')}`] : [])].join('\n  ');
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
  throw new InputError(`it does not compile:\n  ${describeErrors(errors)}`);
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
    encode: (values) => encodeRequest(target, values),
    decode: decodeReply,
    inUserTerms: (message) => message.split(`${program.solution}:`).join(`${source.name}:`),
  };
}
