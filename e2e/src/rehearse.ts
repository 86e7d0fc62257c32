// Rehearses a release of the last commit, in a scratch folder, against a registry on loopback.
import { deepStrictEqual, match, strictEqual } from 'node:assert';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startRegistry } from './registry';
import { NPM, root, run, scratch } from './shell';

const folder = scratch();
const clone = join(folder, 'clone');
const SOLVE = ['zuma', 'solve', 'WWRRBBWW', 'WRBRW', '--json'];
const SOLVED = /"answer":2\b/;

function install(name: string, what: string[], env?: NodeJS.ProcessEnv): string {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, [...NPM, 'install', '--no-audit', '--no-fund', ...what], { env });
  return project;
}

function publishAndInstall(env: NodeJS.ProcessEnv): void {
  const pnpm = [process.execPath, join(clone, 'node_modules/pnpm/bin/pnpm.cjs')];
  run(clone, [process.execPath, 'scripts/repository.js', 'owner/puzzles']);
  run(clone, [...pnpm, 'run', 'release:version']);
  run(clone, [...pnpm, 'run', 'release:publish', '--no-git-tag'], { env });
  const published = readdirSync(join(folder, 'storage/@puzzles'));
  deepStrictEqual(published, ['cli', 'core-cuberoll', 'core-zuma', 'engine']);
  console.log(`ok  published ${published.join(', ')}`);

  const library = install('library', ['@puzzles/core-zuma'], env);
  deepStrictEqual(readdirSync(join(library, 'node_modules/@puzzles')), ['core-zuma', 'engine']);
  const script = "require('@puzzles/core-zuma').findMinStep('WWRRBBWW', 'WRBRW')";
  strictEqual(run(library, [process.execPath, '-p', `String(${script})`]), '2\n');
  console.log('ok  one core installs by name, and brings the engine alone');

  const manifest = readFileSync(join(library, 'node_modules/@puzzles/engine/package.json'), 'utf8');
  match(manifest, /"url": "git\+https:\/\/github.com\/owner\/puzzles.git"/);
  console.log('ok  a package names its repository, as trusted publishing requires');

  match(
    run(install('command', ['@puzzles/cli'], env), ['node_modules/.bin/puzzles', ...SOLVE]),
    SOLVED,
  );
  console.log('ok  the command installs by name');
}

try {
  run(folder, ['git', 'clone', '--quiet', root, clone]);
  match(run(clone, [...NPM, 'start', '-s', '--', ...SOLVE]), SOLVED);
  console.log('ok  npm start works in a fresh clone');

  const fromGit = install('git', ['--allow-git=all', `git+${pathToFileURL(clone).href}`]);
  match(run(fromGit, ['node_modules/.bin/puzzles', ...SOLVE]), SOLVED);
  console.log('ok  the command installs from git');

  const registry = await startRegistry(folder);
  try {
    publishAndInstall(registry.env);
  } finally {
    await registry.stop();
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
