import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { duration } from './report';

const folder = new URL('suites/', import.meta.url);
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));
const prefixes = process.argv.slice(2).filter((word) => word !== '--');
const unknown = prefixes.find((prefix) => !suites.some((suite) => suite.startsWith(prefix)));
if (unknown !== undefined) {
  console.error(`No benchmark is named ${unknown}. Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
for (const suite of suites) {
  if (prefixes.length > 0 && !prefixes.some((prefix) => suite.startsWith(prefix))) continue;
  // A process each, so that no suite inherits another's heap or compiled code.
  const file = fileURLToPath(new URL(`${suite}.ts`, folder));
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [...process.execArgv, '--expose-gc', file], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
  const outcome = status === 0 ? 'took' : 'FAILED after';
  console.log(`\n(${suite} ${outcome} ${duration(performance.now() - start)})`);
}
