import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { satisfies, stamp, stateOf } from '../../scripts/installation.js';
import { NPM, root, run, scratch, userEnv } from '../src/shell';

/** A folder with these files, for as long as the test lasts. */
function folderOf(files) {
  const folder = scratch();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
  return folder;
}

test('the Node versions are those that the build tools run on', () => {
  const { engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
  const allowed = versions.filter((version) => satisfies(version, engines.node));
  expect(allowed).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});

test('another Node is refused in one line, before anything is installed', () => {
  const folder = folderOf({ 'package.json': { type: 'module', engines: { node: '>=999.0.0' } } });
  cpSync(join(root, 'scripts'), join(folder, 'scripts'), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, ['scripts/setup.js'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/^error: the build tools do not run on Node .*\n$/);
  expect([status, existsSync(join(folder, 'node_modules'))]).toEqual([2, false]);
});

test('an installation is redone for another lockfile or platform, but not for other line ends', () => {
  const folder = folderOf({
    'pnpm-lock.yaml': 'a\r\nb\r\n',
    'node_modules/.pnpm/lock.yaml': 'a\nb\n',
  });
  expect(stateOf(folder)).toBe('foreign');
  stamp(folder);
  expect(stateOf(folder)).toBe('current');
  writeFileSync(join(folder, 'pnpm-lock.yaml'), 'a\nc\n');
  expect(stateOf(folder)).toBe('outdated');
  writeFileSync(join(folder, 'node_modules/.installed-for'), 'Node 22.11.0 on aix ppc64');
  stamp(folder);
  expect(stateOf(folder)).toBe('foreign');
});

test('a flag that npm kept is refused, so that its value is not read as a hole', () => {
  const [program, ...args] = [...NPM, ...'start -s cuberoll solve 1 10 --time-limit 5'.split(' ')];
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    env: userEnv(),
    encoding: 'utf8',
  });
  expect(stdout).not.toContain('Answer');
  expect(status).toBeGreaterThan(0);
});

test('after edit, build and revert, a build leaves no chunk of the edit', () => {
  const build = `const fs = require('node:fs');
    fs.rmSync('dist', { recursive: true, force: true });
    fs.mkdirSync('dist');
    fs.writeFileSync('dist/' + fs.readFileSync('name.txt'), '');`;
  const folder = folderOf({
    'package.json': { name: 'root', packageManager: 'npm@10.0.0', workspaces: ['one'] },
    'package-lock.json': { lockfileVersion: 3, packages: {} },
    'turbo.json': { tasks: { build: { inputs: ['name.txt'], outputs: ['dist/**'] } } },
    'one/package.json': { name: 'one', scripts: { build: 'node build.cjs' } },
    'one/build.cjs': build,
  });
  const logs = ['original.js', 'edited.js', 'original.js'].map((name) => {
    writeFileSync(join(folder, 'one/name.txt'), name);
    return run(folder, [process.execPath, join(root, 'scripts/build.js')]);
  });
  expect(logs[2]).toContain('cache hit');
  expect(readdirSync(join(folder, 'one/dist'))).toEqual(['original.js']);
});
