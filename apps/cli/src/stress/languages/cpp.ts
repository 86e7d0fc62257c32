import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { cppProgram } from '@puzzles/languages/compiled';
import { runToEnd } from '../process/run';
import type { Adapter } from './adapter';
import { BINARY, buildRunnable, needProgram } from './compile';

/** C++23, C++20 and C++17, by the names that most compilers know. */
const STANDARDS = ['-std=gnu++2b', '-std=gnu++2a', '-std=gnu++17'];
/** TopCoder's files include what they need, and may use names that later libraries took. */
const OLD_STANDARDS = ['-std=gnu++11', '-std=gnu++98'];
/** Optimised, a function that forgets to return runs on into other code. These make it stop. */
const OPTIONS = ['-O2', '-w', '-fsanitize=return', '-fsanitize-undefined-trap-on-error'];
const LINKING = process.platform === 'win32' ? ['-static', '-Wl,--stack,268435456'] : ['-pthread'];

async function newestStandard(compiler: string): Promise<string> {
  for (const standard of STANDARDS.slice(0, -1)) {
    const probe = [compiler, standard, '-x', 'c++', '-fsyntax-only', '-'];
    if (!(await runToEnd(probe, { timeLimitMs: Infinity })).fault) return standard;
  }
  return STANDARDS[STANDARDS.length - 1];
}

let newest: Promise<string> | undefined;

export const prepare: Adapter = async (source, target, folder) => {
  const home = dirname(source.path);
  const program = cppProgram(source.text, target, (path) => existsSync(resolve(home, path)));
  const compiler = needProgram('C++', ['g++', 'clang++', 'c++']);
  const headers = ['-iquote', home, '-idirafter', 'include'];
  const common = [compiler, 'driver.cpp', '-o', BINARY, ...OPTIONS, ...headers, ...LINKING];
  const old = source.text.includes('#include') ? OLD_STANDARDS : [];
  const commands = [
    [...common, await (newest ??= newestStandard(compiler)), '-include', 'prelude.h'],
    ...old.map((standard) => [...common, standard]),
  ];
  const versionCommand = [compiler, '--version'];
  return buildRunnable({ source, target, folder, program, commands, versionCommand });
};
