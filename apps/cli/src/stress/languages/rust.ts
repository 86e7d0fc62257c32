import { isAbsolute, join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { rustProgram } from '@puzzles/languages/compiled';
import type { Adapter } from './adapter';
import { compile, runnableOf } from './compile';
import { COMPILERS } from './missing';
import { ask, BINARY, compilerOf, needProgram, once } from './toolchain';

/** Most code is valid in the first. The second is the judge's, which older compilers lack. */
const EDITIONS = ['2021', '2024'];
const OPTIONS = ['-O', '--cap-lints=allow', '--error-format=short', '--color=never'];

/** The `rustc` on `PATH` may be rustup's stand-in, which needs the user's home. */
const toolchain = once(async () => {
  const found = needProgram('Rust', ['rustc'], COMPILERS.rustc.source);
  const { fault, stdout: root, stderr } = await ask([found, '--print', 'sysroot']);
  if (fault) throw new InputError(`${found} does not work: ${stderr}`);
  const rustc = join(root, 'bin', 'rustc');
  return { rustc, compiler: compilerOf(rustc, (await ask([rustc, '--version'])).stdout, [root]) };
});

export const prepare: Adapter = async (job) => {
  const program = rustProgram(job.source.text, job.target);
  const { rustc, compiler } = await toolchain();
  const own = process.env.RUSTFLAGS?.match(/\S+/g) ?? [];
  const common = [rustc, 'driver.rs', '-o', BINARY, ...OPTIONS, ...own];
  const commands = EDITIONS.map((edition) => [...common, `--edition=${edition}`]);
  const crates = own.map((word) => word.replace(/^-L|^.*=/, '')).filter(isAbsolute);
  const reads = [...compiler.reads, ...crates];
  const build = { ...job, program, compiler: { ...compiler, reads }, commands };
  await compile(build);
  return runnableOf(build);
};
