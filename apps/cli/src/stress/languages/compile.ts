import { join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { decodeReply, encodeRequest, type Program } from '@puzzles/languages/compiled';
import { runToEnd } from '../process/run';
import { confine } from '../process/sandbox';
import { checkSpace, subfolder, writeFiles } from '../process/scratch';
import type { Job, Runnable } from './adapter';
import { describeErrors, errorsIn, linesNamedIn } from './diagnostics';
import { blameOf, missingLibrary } from './missing';
import { BINARY, COMPILE_SECONDS, type Compiler } from './toolchain';

export interface Build extends Job {
  program: Program;
  compiler: Compiler;
  /** Ways to compile it, tried in turn until one works. */
  commands: string[][];
  env?: NodeJS.ProcessEnv;
}

function refusalOf(build: Build, outputs: string[]): InputError {
  const library = missingLibrary(outputs[0]);
  if (library) return new InputError(library);
  // The dialect with the fewest errors is the one that the file was written in.
  const failures = outputs.map((output) => [...new Set(errorsIn(output, build))]);
  const fewest = failures.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  const errors = fewest.at(0) ?? outputs[0].split('\n');
  const evidence = [...errors, ...linesNamedIn(errors, build.source)].join('\n');
  const [blame, advice] = blameOf(build.compiler, evidence);
  return new InputError(`${blame}:\n  ${describeErrors(errors)}${advice ? `\n  ${advice}` : ''}`);
}

/** Writes a program's files and compiles them. Throws an `InputError` that says why it cannot. */
export async function compile(build: Build): Promise<void> {
  const { folder, program, compiler, sandbox } = build;
  writeFiles(folder, program.files);
  // In English, to be understood, and with temporary files where they are cleaned up.
  const env = { LC_MESSAGES: 'C', LANGUAGE: 'C', TMPDIR: subfolder(folder, 'tmp'), ...build.env };
  const launch = { cwd: folder, env, reads: compiler.reads, writes: [folder] };

  const outputs: string[] = [];
  for (const words of build.commands) {
    const { command, ...options } = confine({ ...launch, command: words }, sandbox);
    const ended = await runToEnd(command, { ...options, timeLimitMs: COMPILE_SECONDS * 1000 });
    if (ended.isLate) throw new InputError(`it does not compile within ${COMPILE_SECONDS} s`);
    if (!ended.fault) return;
    const output = `${ended.stderr}\n${ended.stdout}`.replaceAll('\r', '').trim();
    checkSpace(folder, output);
    outputs.push(output || `${words[0]}: ${ended.fault}`);
  }
  throw refusalOf(build, outputs);
}

/** A compiled program, as its binary runs it. */
export function runnableOf({ source, target, folder, program, compiler }: Build): Runnable {
  return {
    command: [join(folder, BINARY)],
    reads: compiler.reads,
    encode: (values) => encodeRequest(program, target, values),
    decode: decodeReply,
    inUserTerms: (message) => message.split(`${program.solution}:`).join(`${source.name}:`),
  };
}
