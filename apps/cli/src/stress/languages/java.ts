import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { javaProgram } from '@puzzles/languages/compiled';
import { MEMORY_MIB } from '../process/memory';
import { installationOf, isExecutable } from '../process/path';
import type { Adapter } from './adapter';
import { compile, runnableOf } from './compile';
import { COMPILERS } from './missing';
import { ask, compilerOf, needProgram, once } from './toolchain';

/** They start sooner, and leave no file behind when the process is killed. */
const JVM_OPTIONS = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
const JAVAC_OPTIONS = [
  ...[...JVM_OPTIONS, '-XX:TieredStopAtLevel=1', '-Duser.language=en'].map((word) => `-J${word}`),
  ...['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-cp', '.', '-d', '.'],
];
/** On Linux the locale decides how the name of a class is spelt in that of its file. */
const SETTINGS = process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};
const FIRST_WITH_PREVIEWS = 12;

const toolchain = once(async () => {
  const need = (name: string): string =>
    realpathSync(needProgram('Java', [name], COMPILERS.javac.source));
  const javac = need('javac');
  // The `java` beside the compiler, since one of another version may come first on `PATH`.
  const beside = join(dirname(javac), basename(javac).replace('javac', 'java'));
  const java = beside !== javac && isExecutable(beside) ? beside : need('java');
  const { stderr: banner } = await ask([java, ...JVM_OPTIONS, '-version']);
  return {
    javac,
    java,
    compiler: compilerOf('javac', banner, [javac, java].flatMap(installationOf)),
  };
});

export const prepare: Adapter = async (job) => {
  const program = javaProgram(job.source.text, job.target);
  const { javac, java, compiler } = await toolchain();
  const major = parseInt(compiler.version);
  const previews = major >= FIRST_WITH_PREVIEWS ? ['--enable-preview'] : [];
  const language = previews.length > 0 ? [...previews, '-source', String(major)] : [];
  const commands = [[javac, ...JAVAC_OPTIONS, ...language, ...Object.keys(program.files)]];
  const build = { ...job, program, compiler, commands, env: SETTINGS };
  await compile(build);
  const options = [...JVM_OPTIONS, ...previews, `-Xmx${MEMORY_MIB}m`, '-cp', job.folder];
  return {
    ...runnableOf(build),
    command: [java, ...options, 'puzzles.Driver'],
    env: SETTINGS,
    limitsMemory: true,
    startsAfresh: true,
  };
};
