import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { objects, run, scratch, start, until } from './program';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

async function stress(puzzle: string, ...args: string[]) {
  const ended = await run([puzzle, 'stress', '--seed', '1', '--json', ...args]);
  return { code: ended.code, ...objects(ended)[0] };
}

/** Flags for one case, with a short wait only where no answer will come. */
function briefly(verdict?: string): string[] {
  const limit = verdict === 'timeLimit' ? ['--time-limit', '1'] : [];
  return ['--count', '1', '--shrink-time', '0.01', ...limit];
}

test.each([
  ['zuma-beside-only.cjs', { mistake: { name: 'beside-only', description: expect.any(String) } }],
  ['cuberoll-no-overshoot.cjs', { expected: 2, actual: 3, moves: expect.any(Array) }],
])('%s is caught, and the case shrunk', async (name, details) => {
  const found = await stress(name.split('-')[0], '--module', fixture(name), '--shrink-time', '0');
  expect(found).toMatchObject({
    code: 1,
    verdict: 'wrongAnswer',
    minimal: true,
    seed: 1,
    ...details,
  });
});

test.each([
  ['zuma', 40, ['--size', '12', '--hand', '3']],
  ['cuberoll', 200, []],
])('a right %s solution passes', async (puzzle, cases, flags) => {
  const words = ['--module', fixture(`${puzzle}-right.mjs`), '--count', String(cases), ...flags];
  expect(await stress(puzzle, ...words)).toMatchObject({ code: 0, verdict: 'passed', cases });
});

test('a program gets the plain line, and its failure is told in full', async () => {
  const program = ['--', process.execPath, fixture('program.cjs'), 'cuberoll-no-overshoot.cjs'];
  const flags = ['--cases', '-', '--shrink-time', '0.01'];
  const { code, stdout } = await run(['cuberoll', 'stress', ...flags, ...program], '1 4 5');
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^Wrong answer .*line 1.*\n.*\n +input: +1 4 5\n +expected: 2\n +yours: +3\n[^]*The moves:\n +1\./,
  );
});

test.each([
  ['for (;;) console.log(1);', { verdict: 'timeLimit', actual: null }],
  [
    'return null.length;',
    { verdict: 'crash', error: expect.stringMatching(/TypeError.*mine\.js:2/) },
  ],
  ['process.exit(0);', { verdict: 'crash' }],
  ['return "2";', { verdict: 'wrongAnswer', actual: "'2'" }],
])('a function whose body is %s', async (body, expected) => {
  const file = scratch('mine.js', `const findMinStep = (board, hand) => {\n${body}\n};`);
  expect(await stress('zuma', '--module', file, ...briefly(expected.verdict))).toMatchObject({
    code: 1,
    ...expected,
  });
});

test.each([
  ['var other = 1;', /defines no function findMinStep/],
  ['\nvar findMinStep = (;', /SyntaxError.*mine\.js:2/],
])('a module that cannot be used is bad input: %j', async (source, message) => {
  const ended = await run(['zuma', 'stress', '--module', scratch('mine.js', source)]);
  expect(ended).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('an ES module is loaded even from a CommonJS package', async () => {
  const file = scratch('mine.js', 'const exports = 99; export const findMinStep = () => exports;');
  writeFileSync(join(dirname(file), 'package.json'), '{ "type": "commonjs" }');
  expect(await stress('zuma', '--module', file, ...briefly())).toMatchObject({ actual: 99 });
});

test('a program that cannot be started is bad input', async () => {
  expect(await run('zuma stress -- ./no-such-program')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot run'),
  });
});

describe.skipIf(process.platform === 'win32')('with a shell', () => {
  /** Whether a process is gone, or is a zombie that nobody has yet collected. */
  function isDead(pid: string): boolean {
    const stat = `/proc/${pid}/stat`;
    if (process.platform !== 'linux') return spawnSync('kill', ['-0', pid]).status !== 0;
    try {
      return /\) Z /.test(readFileSync(stat, 'latin1'));
    } catch {
      return true;
    }
  }

  const pidsIn = (file: string) =>
    existsSync(file) ? (readFileSync(file, 'utf8').match(/\d+(?=\n)/g) ?? []) : [];

  async function expectAllDead(file: string): Promise<void> {
    expect(pidsIn(file).length).toBeGreaterThan(0);
    await until(() => pidsIn(file).every(isDead));
  }

  test('a command whose path leads through a file is refused by name', async () => {
    const ended = await run(['zuma', 'stress', '--', `${scratch('file', '')}/mine`]);
    expect(ended).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^error: cannot run .*mine: not a directory\n$/),
    });
  });

  test('a crash shows its stderr, with control characters spelled out', async () => {
    const { stdout } = await run([
      'zuma',
      'stress',
      ...briefly(),
      '--',
      'sh',
      '-c',
      'printf "\\033[2Jno" >&2; exit 7',
    ]);
    expect(stdout).toMatch(/^Crash[^]*exited with code 7\n +\\u001b\[2Jno/);
  });

  test.each([
    ['an answer', 'echo 99', 'wrongAnswer'],
    ['the time limit', 'wait', 'timeLimit'],
  ])('no grandchild outlives %s', async (_, ending, verdict) => {
    const pids = scratch('pids');
    const groups = process.platform === 'linux' ? 'set -m; ' : '';
    const program = ['--', 'bash', '-c', `${groups}sleep 300 & echo $! >> "$0"; ${ending}`, pids];
    expect(await stress('zuma', ...briefly(verdict), ...program)).toMatchObject({ verdict });
    await expectAllDead(pids);
  });

  test.each([
    ['SIGINT', 130, /Interrupted/],
    ['SIGQUIT', 131, /^$/],
  ] as const)('no grandchild outlives %s', async (signal, code, stdout) => {
    const pids = scratch('pids');
    const { child, ended } = start([
      'zuma',
      'stress',
      '--time-limit',
      '0',
      '--',
      'sh',
      '-c',
      'sleep 300 & echo $! >> "$0"; wait',
      pids,
    ]);
    await until(() => pidsIn(pids).length > 0);
    child.kill(signal);
    expect(await ended).toMatchObject({ code, stdout: expect.stringMatching(stdout) });
    await expectAllDead(pids);
  });

  test("a module's processes end even when the run is killed outright", async () => {
    const pids = scratch('pids');
    const source = `exports.findMinStep = () => {
      const { pid } = require('node:child_process').spawn('sleep', ['300']);
      require('node:fs').writeFileSync(${JSON.stringify(pids)}, pid + '\\n' + process.pid + '\\n');
      for (;;);
    };`;
    const { child } = start([
      'zuma',
      'stress',
      '--time-limit',
      '0',
      '--module',
      scratch('mine.cjs', source),
    ]);
    await until(() => pidsIn(pids).length > 0);
    child.kill('SIGKILL');
    await expectAllDead(pids);
  });
});
