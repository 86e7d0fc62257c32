import { goProgram } from '@puzzles/languages/compiled';
import { runToEnd } from '../process/children';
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
  // The module that this makes asks for the newest language that the compiler knows.
  const options = { cwd: folder, env: { ...process.env, ...SETTINGS }, timeLimitMs: Infinity };
  await runToEnd([go, 'mod', 'init', 'solution'], options);
  const commands = [[go, 'build', '-o', BINARY, '.']];
  return buildRunnable({ source, target, folder, program, commands, env: SETTINGS });
};
