import { join } from 'node:path';
import { goProgram } from '@puzzles/languages/compiled';
import { runToEnd } from '../process/run';
import type { Adapter } from './adapter';
import { BINARY, buildRunnable, needProgram } from './compile';

/** A build that downloads nothing, whatever the user's own settings are. */
const SETTINGS = {
  GO111MODULE: 'on',
  GOFLAGS: '-mod=readonly',
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
  GOWORK: 'off',
};

export const prepare: Adapter = async (source, target, folder) => {
  const program = goProgram(source.text, target);
  const go = needProgram('Go', ['go']);
  // Go refuses to build without a cache, which it keeps in the home folder.
  const hasHome = process.env.HOME ?? process.env.LOCALAPPDATA;
  const env = { ...SETTINGS, ...(!hasHome && { GOCACHE: join(folder, '.cache') }) };
  // The module that this makes asks for the newest language that the compiler knows.
  const options = { cwd: folder, env: { ...process.env, ...env }, timeLimitMs: Infinity };
  await runToEnd([go, 'mod', 'init', 'solution'], options);
  const commands = [[go, 'build', '-o', BINARY, '.']];
  const build = { source, target, folder, program, commands, versionCommand: [go, 'version'] };
  return buildRunnable({ ...build, env });
};
