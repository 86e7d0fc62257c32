// Runs what the docs show. A `js` or `ts` block is a module, and a `// => text` in it is a line that
// it prints. A `console` block is commands and their output, where `...` matches anything. An `sh`
// block is too slow or too drastic to run, so only the scripts and flags that it names are looked for. A
// block marked `title=NAME` is saved under that name, for the page's other blocks to use.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { transformWithOxc } from 'vite';
import { afterAll, describe, expect, test } from 'vitest';
import { root, run, scratch, userEnv } from '../src/shell';

const inside = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...inside('docs'),
  ...[...inside('packages'), ...inside('apps')].map((folder) => join(folder, 'README.md')),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

const home = scratch();
afterAll(() => rmSync(home, { recursive: true }));
symlinkSync(join(root, 'e2e/node_modules'), join(home, 'node_modules'), 'junction');
writeFileSync(
  join(home, 'puzzles'),
  `#!/bin/sh\nexec node "${root}/apps/cli/dist/main.js" "$@"\n`,
  { mode: 0o755 },
);
const env = {
  ...userEnv(),
  PATH: home + delimiter + process.env.PATH,
  FORCE_COLOR: undefined,
  NO_COLOR: '1',
};

const escape = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
const pattern = (text) => new RegExp(`^${text.trim().split('...').map(escape).join('[^]*')}$`);

async function checkModule(code, folder) {
  writeFileSync(join(folder, 'block.mjs'), (await transformWithOxc(code, 'block.ts')).code);
  const printed = run(folder, [process.execPath, 'block.mjs'], { env });
  const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line);
  expect(printed.trim()).toMatch(pattern(promised.join('\n')));
}

function checkSession(session, folder) {
  for (const exchange of session.split(/^\$ /m).slice(1)) {
    const [command, ...output] = exchange.split('\n');
    const cwd = command.startsWith('npm ') ? root : folder;
    const { stdout } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], {
      cwd,
      env,
      encoding: 'utf8',
    });
    expect(stdout.trim(), command).toMatch(pattern(output.join('\n')));
  }
}

const checks = { js: checkModule, ts: checkModule, console: checkSession };

const COMPILERS = {
  py: ['python3', '--version'],
  cpp: ['g++', '--version'],
  java: ['javac', '-version'],
  go: ['go', 'version'],
  rs: ['rustc', '--version'],
};
const missing = Object.entries(COMPILERS)
  .filter(([, [program, flag]]) => spawnSync(program, [flag]).status !== 0)
  .map(([extension]) => extension);

/** A page's commands build on each other, so they all need whatever one of them does. */
const canRunCommands = (text) =>
  process.platform !== 'win32' &&
  !missing.some((extension) => new RegExp(`(title=|^\\$ ).*\\.${extension}\\b`, 'm').test(text));

const BLOCK = /^```(\w*)(?: title=(\S+))?\n([^]*?)^```$/gm;

const read = (page) => readFileSync(join(root, page), 'utf8').replaceAll('\r\n', '\n');

describe('the sh blocks', () => {
  const blocks = pages.flatMap((page) => [...read(page).matchAll(BLOCK)]);
  const lines = blocks.flatMap(([, language, , code]) =>
    language === 'sh' ? code.split('\n') : [],
  );

  test('name only scripts that exist', () => {
    const known = [
      ...Object.keys(JSON.parse(read('package.json')).scripts),
      'install',
      'changeset',
    ];
    const named = lines.flatMap((line) => /^p?npm (?:run )?([a-z][\w:]*)/.exec(line)?.[1] ?? []);
    expect(named).toContain('test');
    expect(named.filter((name) => !known.includes(name))).toEqual([]);
  });

  test('give the command only flags that it has', () => {
    const known = read('apps/cli/cli.api.md').split(/\s+/);
    const named = lines
      .filter((line) => line.startsWith('puzzles '))
      .flatMap((line) => line.split(/ (?:--|#|\|) /)[0].match(/(?<= )--[a-z-]+/g) ?? []);
    expect(named).not.toEqual([]);
    expect(named.filter((flag) => !known.includes(flag))).toEqual([]);
  });
});

describe.each(pages)('%s', (page) => {
  const text = read(page);
  const folder = join(home, page.replace(/[/\\]/g, '-'));
  mkdirSync(folder);

  for (const { 1: language, 2: file, 3: code, index } of text.matchAll(BLOCK)) {
    const line = text.slice(0, index).split('\n').length;
    if (file) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), code);
    } else if (language in checks) {
      test.skipIf(language === 'console' && !canRunCommands(text))(
        `the ${language} block at line ${line}`,
        () => checks[language](code, folder),
      );
    }
  }

  test('links only to files that exist', () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
  });
});
