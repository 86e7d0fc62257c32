import { rustProgram } from '@puzzles/languages/compiled';
import type { Adapter } from './adapter';
import { BINARY, buildRunnable, needProgram } from './compile';

/** Most code is valid in the first. The second is the judge's, which older compilers lack. */
const EDITIONS = ['2021', '2024'];
const OPTIONS = ['-O', '--cap-lints=allow', '--error-format=short', '--color=never'];

export const prepare: Adapter = (source, target, folder) => {
  const program = rustProgram(source.text, target);
  const rustc = needProgram('Rust', ['rustc']);
  const common = [rustc, 'driver.rs', '-o', BINARY, ...OPTIONS];
  const commands = EDITIONS.map((edition) => [...common, `--edition=${edition}`]);
  const versionCommand = [rustc, '--version'];
  return buildRunnable({ source, target, folder, program, commands, versionCommand });
};
