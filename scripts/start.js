// `npm start`: sets up, then runs the command line where the user typed it.
import { readFileSync } from 'node:fs';
import { setUp } from './workspace.js';

/**
 * The flags of ours that npm took for its own, as it does when `--` is missing. PowerShell can drop
 * the `--`. The 5 of `--time-limit 5` would then be read as a part of the case.
 */
function flagsLostToNpm() {
  const report = readFileSync(new URL('../apps/cli/cli.api.md', import.meta.url), 'utf8');
  return [...new Set(report.match(/--[a-z-]+/g))].filter((flag) => {
    // npm reads `--format` as short for an option that it has.
    const option = flag === '--format' ? 'format-package-lock' : flag.slice(2);
    return `npm_config_${option.replaceAll('-', '_')}` in process.env;
  });
}

if (process.env.npm_lifecycle_event === 'start') {
  const lost = flagsLostToNpm();
  if (lost.length > 0) {
    console.error(
      `error: npm kept ${lost.join(' and ')} for itself. Put the arguments after --, or run ` +
        '`node scripts/start.js ARGUMENTS`, which works in every shell.',
    );
    process.exit(2);
  }
  process.chdir(process.env.INIT_CWD ?? '.');
}
setUp('@puzzles/cli');
await import(new URL('../apps/cli/dist/main.js', import.meta.url).href);
