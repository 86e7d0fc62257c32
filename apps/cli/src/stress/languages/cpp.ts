import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CPP_PRELUDES, cppProgram } from '@puzzles/languages/compiled';
import type { Adapter } from './adapter';
import { cached } from './cache';
import { compile, runnableOf } from './compile';
import { cppToolchain, type CppToolchain } from './cpp-toolchain';
import { explainReport, noSanitizers, SANITIZER_SETTINGS } from './sanitizers';
import { BINARY } from './toolchain';

/** TopCoder's files include what they need, and may use names that later libraries took. */
const OLD_STANDARDS = ['-std=gnu++11', '-std=gnu++98'];
const CAN_FORK = process.platform !== 'win32';

/** The options that differ between the ways to compile a file, the quickest first. */
function dialectsOf({ standard, precompiled }: CppToolchain, text: string): string[][] {
  const { usual, whole } = CPP_PRELUDES;
  return [
    [standard, '-include', precompiled ?? usual.header, '-I', usual.folder],
    [standard, '-include', whole.header],
    ...(text.includes('#include') ? OLD_STANDARDS.map((old) => [old]) : []),
  ].map((options) => [...options, '-idirafter', whole.folder]);
}

export const prepare: Adapter = async (job) => {
  const { source, target, folder, sandbox } = job;
  const home = dirname(source.path);
  const hasHeader = (path: string): boolean => !sandbox && existsSync(resolve(home, path));
  const processPerCase = target.processPerCase && CAN_FORK;
  const program = cppProgram(source.text, { ...target, processPerCase }, hasHeader);
  const hasOwnHeaders = /#\s*include\s*"/.test(program.files[program.solution]);

  const toolchain = await cppToolchain();
  const { compiler, precompiled } = toolchain;
  const common = [...toolchain.command, 'driver.cpp', '-o', BINARY];
  if (hasOwnHeaders) common.push('-iquote', home);
  const commands = dialectsOf(toolchain, source.text).map((options) => [...common, ...options]);
  const reads = [...compiler.reads, ...(precompiled ? [dirname(precompiled)] : [])];
  const build = { ...job, program, commands, compiler: { ...compiler, reads } };

  // Nothing that a submission made may outlive a sandbox, and a header may change unseen.
  if (sandbox || hasOwnHeaders) await compile(build);
  else {
    const ingredients = [toolchain.identity, commands, program.files];
    await cached(ingredients, join(folder, BINARY), () => compile(build));
  }
  return {
    ...runnableOf(build),
    env: SANITIZER_SETTINGS,
    startsAfresh: CAN_FORK,
    explainEnd: explainReport,
    notes: toolchain.hasSanitizers ? [] : [noSanitizers(`${compiler.name} ${compiler.version}`)],
  };
};
