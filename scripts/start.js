// `npm start`: sets up, then runs the command line where the user typed it.
import { setUp } from './workspace.js';

/** @param {string} file */
const load = (file) => import(new URL(`../apps/cli/dist/${file}`, import.meta.url).href);

/**
 * The flags of ours that npm took for its own, as it does when `--` is missing. PowerShell can drop
 * the `--`. The 5 of `--time-limit 5` would then be read as a part of the case.
 */
async function flagsLostToNpm() {
  /** @type {{ listFlags(): Promise<string[]> }} */
  const { listFlags } = await load('flag-names.js');
  return (await listFlags()).filter((flag) => {
    // npm reads `--format` as short for an option that it has.
    const option = flag === 'format' ? 'format-package-lock' : flag;
    return `npm_config_${option.replaceAll('-', '_')}` in process.env;
  });
}

setUp('@puzzles/cli');
if (process.env.npm_lifecycle_event === 'start') {
  const lost = await flagsLostToNpm();
  if (lost.length > 0) {
    console.error(
      `error: npm kept --${lost.join(' and --')} for itself. Put the arguments after --, or run ` +
        '`node scripts/start.js ARGUMENTS`, which works in every shell.',
    );
    process.exit(2);
  }
  process.chdir(process.env.INIT_CWD ?? '.');
}
await load('main.js');
