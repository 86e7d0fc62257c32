// `pnpm build`: runs turbo, then removes what other builds have left in each `dist`. Turbo restores a
// cached build on top of the last one, whose chunks have other names and would be shipped too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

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

const launcher = createRequire(import.meta.url).resolve('turbo/bin/turbo');
const args = ['run', 'build', '--summarize', ...process.argv.slice(2)];
const turbo = spawn(process.execPath, [launcher, ...args], {
  stdio: ['ignore', 'pipe', 'inherit'],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
});
let log = '';
turbo.stdout.setEncoding('utf8').on('data', (text) => (log += text));
turbo.stdout.pipe(process.stdout);
const [code] = await once(turbo, 'close');
process.exitCode = code ?? 1;

const summary = /^\s*Summary:\s+(.+\.json)/m.exec(stripVTControlCharacters(log))?.[1];
if (summary) {
  if (code === 0) JSON.parse(readFileSync(summary, 'utf8')).tasks.forEach(removeLeftovers);
  rmSync(summary);
}
