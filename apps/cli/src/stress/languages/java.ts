import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { javaProgram } from '@puzzles/languages/compiled';
import { MEMORY_MIB } from '../process/memory';
import { isExecutable } from '../process/path';
import type { Adapter } from './adapter';
import { buildRunnable, needProgram } from './compile';

/** They start sooner, and leave no file behind when the process is killed. */
const JVM_OPTIONS = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
const JAVAC_OPTIONS = [
  ...[...JVM_OPTIONS, '-XX:TieredStopAtLevel=1', '-Duser.language=en'].map((word) => `-J${word}`),
  ...['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-cp', '.', '-d', '.'],
];

/** The `java` beside the compiler, since one of another version may come first on `PATH`. */
function runtimeOf(javac: string): string {
  const real = realpathSync(javac);
  const beside = join(dirname(real), basename(real).replace('javac', 'java'));
  return beside !== real && isExecutable(beside) ? beside : needProgram('Java', ['java']);
}

export const prepare: Adapter = async (source, target, folder) => {
  const program = javaProgram(source.text, target);
  const javac = needProgram('Java', ['javac']);
  const commands = [[javac, ...JAVAC_OPTIONS, ...Object.keys(program.files)]];
  const java = [runtimeOf(javac), ...JVM_OPTIONS, `-Xmx${MEMORY_MIB}m`];
  const build = { source, target, folder, program, commands, versionCommand: [javac, '-version'] };
  const runnable = await buildRunnable(build, [...java, '-cp', folder, 'puzzles.Driver']);
  return { ...runnable, limitsMemory: true };
};
