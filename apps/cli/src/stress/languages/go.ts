import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '@puzzles/engine';
import { goProgram } from '@puzzles/languages/compiled';
import { installationOf } from '../process/path';
import { writeFiles } from '../process/scratch';
import type { Adapter } from './adapter';
import { compile, runnableOf } from './compile';
import { COMPILERS } from './missing';
import { ask, BINARY, compilerOf, needProgram, once } from './toolchain';

/** A build that downloads nothing and runs no C compiler, whatever the user's own settings are. */
const SETTINGS = {
  CGO_ENABLED: '0',
  GO111MODULE: 'on',
  GOFLAGS: '-mod=mod -modcacherw',
  GONOPROXY: 'none',
  GOSUMDB: 'off',
  GOTOOLCHAIN: 'local',
  GOWORK: 'off',
};

const toolchain = once(async () => {
  const go = needProgram('Go', ['go'], COMPILERS.go.source);
  const [banner, places] = await Promise.all([
    ask([go, 'version'], SETTINGS),
    ask([go, 'env', '-json', 'GOROOT', 'GOMODCACHE', 'GOCACHE'], SETTINGS),
  ]);
  if (places.fault) throw new InputError(`${go} does not work: ${places.stderr}`);
  const { GOROOT, GOMODCACHE, GOCACHE } = JSON.parse(places.stdout) as Record<string, string>;
  // The modules that the user has downloaded serve as the only source of libraries.
  const downloads = join(GOMODCACHE, 'cache', 'download');
  const reads = [GOROOT, ...installationOf(go), join(downloads, 'github.com', 'emirpasic')];
  return {
    go: join(GOROOT, 'bin', 'go'),
    compiler: compilerOf(go, banner.stdout, reads),
    proxy: pathToFileURL(downloads).href,
    hasCaches: GOMODCACHE !== '' && GOCACHE !== 'off',
  };
});

export const prepare: Adapter = async (job) => {
  const { source, target, folder, sandbox } = job;
  const program = goProgram(source.text, target);
  const { go, compiler, proxy, hasCaches } = await toolchain();
  // Go does not build without caches. In a sandbox, no two submissions may share one.
  const caches = { GOCACHE: join(folder, '.cache'), GOMODCACHE: join(folder, '.modules') };
  const env = { ...SETTINGS, GOPROXY: proxy, ...((sandbox ?? !hasCaches) && caches) };
  // The module asks for the newest language that the compiler knows.
  writeFiles(folder, {
    'go.mod': `module solution\n\ngo ${compiler.version.split('.', 2).join('.')}\n`,
  });
  const build = { ...job, program, compiler, env, commands: [[go, 'build', '-o', BINARY, '.']] };
  await compile(build);
  return runnableOf(build);
};
