import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CPP_PRELUDES } from '@puzzles/languages/compiled';
import { installationOf } from '../process/path';
import { scratchFolder, writeFiles } from '../process/scratch';
import { cached, cacheEntry, copyWhole } from './cache';
import { COMPILERS } from './missing';
import { SANITIZER_SETTINGS, sanitizerOptions, TRAP_OPTIONS } from './sanitizers';
import { ask, BINARY, compilerOf, needProgram, once, type Compiler } from './toolchain';

/** C++23, C++20 and C++17, by the names that most compilers know. */
const STANDARDS = ['-std=gnu++2b', '-std=gnu++2a', '-std=gnu++17'];
const STACK_BYTES = 256 * 2 ** 20;

export interface CppToolchain {
  compiler: Compiler;
  /** All that its output depends on, besides its input. */
  identity: string[];
  /** The compiler, with its options for compiling and for linking. */
  command: string[];
  standard: string;
  hasSanitizers: boolean;
  /** The path of a copy of the usual prelude that is precompiled. */
  precompiled?: string;
}

/** `machine` is the system that the compiler builds for, as `-dumpmachine` prints it. */
export function linkOptions(machine: string): string[] {
  if (machine.includes('msvc')) return [`-Wl,/STACK:${STACK_BYTES}`];
  if (/mingw|cygwin|windows/.test(machine)) return ['-static', `-Wl,--stack,${STACK_BYTES}`];
  // Newer kernels may put a movable program where an older sanitizer keeps its own memory.
  return machine.includes('linux') ? ['-no-pie'] : [];
}

async function newestStandard(program: string): Promise<string> {
  for (const standard of STANDARDS.slice(0, -1)) {
    if (!(await ask([program, standard, '-x', 'c++', '-fsyntax-only', '-'])).fault) return standard;
  }
  return STANDARDS[STANDARDS.length - 1];
}

/** A sanitizer may link and still not start, as under a limit on address space. */
async function buildsWhatRuns(command: string[], identity: string[]): Promise<boolean> {
  const folder = scratchFolder();
  const binary = join(folder, BINARY);
  writeFiles(folder, { 'empty.cpp': 'int main() {}\n' });
  await cached([identity, command], binary, () =>
    ask([...command, join(folder, 'empty.cpp'), '-o', binary]),
  );
  return existsSync(binary) && !(await ask([binary], SANITIZER_SETTINGS)).fault;
}

/** Reading the standard library takes longer than compiling a solution, so it is done once. */
async function precompile(command: string[], identity: string[]): Promise<string | undefined> {
  const text = CPP_PRELUDES.files[CPP_PRELUDES.usual.header];
  const entry = await cacheEntry([identity, command, text]);
  if (!entry) return undefined;
  // A compiler looks for the precompiled form beside the header, and Clang checks the header's date.
  const header = join(entry, 'prelude.h');
  if (existsSync(`${header}.gch`)) return header;
  const folder = scratchFolder();
  writeFiles(folder, { 'prelude.h': text });
  if (!existsSync(header) && !(await copyWhole(join(folder, 'prelude.h'), header)))
    return undefined;
  const made = join(folder, 'prelude.h.gch');
  const { fault } = await ask([...command, '-x', 'c++-header', header, '-o', made]);
  return !fault && (await copyWhole(made, `${header}.gch`)) ? header : undefined;
}

export const cppToolchain = once(async (): Promise<CppToolchain> => {
  const program = needProgram('C++', ['g++', 'clang++', 'c++'], COMPILERS['g++'].source);
  const [{ stdout: banner }, { stdout: machine }, standard] = await Promise.all([
    ask([program, '--version']),
    ask([program, '-dumpmachine']),
    newestStandard(program),
  ]);
  const identity = [program, banner, machine];
  const isClang = banner.includes('clang');
  const base = [program, '-O1', '-w', ...(process.platform === 'win32' ? [] : ['-pthread'])];
  const sanitized = [...base, ...sanitizerOptions(isClang)];
  const linking = linkOptions(machine);
  const hasSanitizers = await buildsWhatRuns([...sanitized, ...linking], identity);
  const compiling = hasSanitizers ? sanitized : [...base, ...TRAP_OPTIONS];
  return {
    // On macOS, `g++` is Clang.
    compiler: compilerOf(isClang ? 'clang++' : 'g++', banner, installationOf(program)),
    identity,
    command: [...compiling, ...linking],
    standard,
    hasSanitizers,
    precompiled: await precompile([...compiling, standard], identity),
  };
});
