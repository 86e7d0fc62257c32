// `pnpm build`: runs turbo, then removes what other builds have left in each `dist`. Turbo restores a
// cached build on top of the last one, whose chunks have other names and would be shipped too.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Where turbo writes the summary of each run, as JSON. */
const RUNS = '.turbo/runs';

/** @param {{ directory: string; expandedOutputs: string[] }} task From turbo's summary. */
function removeLeftovers({ directory, expandedOutputs }) {
  if (expandedOutputs.length === 0) return;
  const made = new Set(expandedOutputs.map((path) => join(path)));
  const dist = join(directory, 'dist');
  for (const name of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    const path = join(dist, name);
    if (!made.has(path) && statSync(path).isFile()) rmSync(path);
  }
}

const summaries = () => (existsSync(RUNS) ? readdirSync(RUNS).map((name) => join(RUNS, name)) : []);

const earlier = summaries();
const launcher = createRequire(import.meta.url).resolve('turbo/bin/turbo');
const args = ['run', 'build', '--summarize', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, [launcher, ...args], {
  stdio: ['ignore', 'inherit', 'inherit'],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
});
process.exitCode = status ?? 1;

for (const summary of summaries().filter((path) => !earlier.includes(path))) {
  try {
    if (status === 0) JSON.parse(readFileSync(summary, 'utf8')).tasks.forEach(removeLeftovers);
    rmSync(summary);
  } catch {
    // The summary is that of a build at the same time, which sees to it.
  }
}
