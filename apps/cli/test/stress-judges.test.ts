// Where a verdict depends on how the judge runs a language, and not on the answers.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cached } from '../src/stress/languages/cache';
import { linkOptions } from '../src/stress/languages/cpp-toolchain';
import { blameOf, missingLibrary } from '../src/stress/languages/missing';
import { compilerOf } from '../src/stress/languages/toolchain';
import { MAIN, objects, run, scratch } from './program';

const runs = (program, ...words) => spawnSync(program, words).status === 0;
const FLAGS = ['--json', '--cases', '-', '--shrink-time', '0.01'];

async function stress(name, text, cases = 'R RR\n', ...flags) {
  return objects(await run(['zuma', 'stress', scratch(name, text), ...FLAGS, ...flags], cases))[0];
}

describe.skipIf(!runs('g++', '--version') || process.platform === 'win32')('C++', () => {
  const FAULTY = `class 彩球 { public: int findMinStep(string board, string hand) {
    vector<int> list = {1, 2};
    list.push_back(3);
    if (board == "R") return INT_MAX + int(hand.size());
    return list[board.size() + 1];
  } };`;

  test.each([
    ['R RR', /signed integer overflow.*\(mine\.cpp:4\)/],
    ['RR R', /index is out of range.*\(mine\.cpp:5\)/],
  ])('a sanitizer stops it on %s, at its own line', async (line, error) => {
    expect(await stress('mine.cpp', FAULTY, line)).toMatchObject({
      verdict: 'crash',
      error: expect.stringMatching(error),
    });
  });

  test('a file from a TopCoder plug-in is run without its tests', async () => {
    const file = fileURLToPath(new URL('fixtures/languages/topcoder.cpp', import.meta.url));
    const ended = await run(['cuberoll', 'stress', file, ...FLAGS], '5 1 9 3\n1 7 8\n');
    expect(objects(ended)).toMatchObject([{ verdict: 'wrongAnswer', cases: 2, actual: 2 }]);
  });
});

test('the size of the stack is given as each linker takes it', () => {
  expect(linkOptions('x86_64-pc-windows-msvc')).toEqual([expect.stringMatching(/^-Wl,\/STACK:/)]);
  expect(linkOptions('x86_64-w64-mingw32')).toContainEqual(expect.stringMatching(/^-Wl,--stack,/));
  expect(linkOptions('arm64-apple-darwin23')).toEqual([]);
});

test.skipIf(!runs('javac', '-version'))('a Java class may have a non-ASCII name', async () => {
  const file = scratch('a.java', 'class Año { int findMinStep(String a, String b) { return 2; } }');
  const ended = await run(['zuma', 'stress', file, ...FLAGS], 'R RR\n', { LC_ALL: 'C' });
  expect(objects(ended)).toMatchObject([{ verdict: 'passed' }]);
});

test.skipIf(process.platform === 'win32')('memory in typed arrays counts', async () => {
  const text = `const kept = [];
    const findMinStep = () => { while (kept.push(new Uint8Array(1e8).fill(1)) < 23); return 2; };`;
  expect(await stress('mine.js', text, 'R RR\n', '--time-limit', '0')).toMatchObject({
    verdict: 'crash',
    error: expect.stringContaining('2 GiB'),
  });
});

describe('a profile gives the function that takes the time, and its calls', () => {
  const SOURCES = {
    js: `function spin(n) { return n < 2 ? 1 : spin(n - 1) + spin(n - 2); }
      var findMinStep = (board) => { do spin(30); while (board === 'RR'); return 2; };`,
    py: `def spin(n): return 1 if n < 2 else sum(spin(n - k) for k in (1, 2))
def findMinStep(board, hand):
    while spin(20) and board == "RR": pass
    return 2`,
  };

  for (const [ending, calls] of Object.entries({ js: 2692537, py: 21891 })) {
    const isMissing = ending === 'py' && !runs('python3', '--version');
    const hottest = async (...words) => {
      const { profile } = await stress(`mine.${ending}`, SOURCES[ending], ...words);
      return { ...profile.functions[0], finished: profile.finished };
    };

    test.skipIf(isMissing)(`.${ending}, on request`, async () => {
      const expected = { name: 'spin', line: 1, calls, recursive: true, finished: true };
      expect(await hottest('R RR\n', '--profile')).toMatchObject(expected);
    });

    test.skipIf(isMissing)(`.${ending}, for a call that never ends`, async () => {
      const found = await hottest('RR R\n', '--time-limit', '0.3');
      expect(found).toMatchObject({ name: 'spin', finished: false });
    });
  }
});

describe('what this machine lacks is not blamed on the code', () => {
  const go = (version) => ({ name: 'go', version });
  const NO_SLICES = 'a.go:1: package slices is not in GOROOT';

  test('a feature is named only if the compiler is older than it', () => {
    expect(blameOf(go('1.9'), NO_SLICES)).toEqual([expect.stringMatching(/needs go 1\.21 .*http/)]);
    expect(blameOf(go('1.21.4'), NO_SLICES)[1]).toMatch(/If the judge accepts it.* go 1\.23/);
    expect(blameOf(go('1.24'), NO_SLICES)).toEqual(['it does not compile with go 1.24']);
  });

  test.each([
    ['g++ (Ubuntu 9.4.0-1ubuntu1~20.04.2) 9.4.0', '9.4.0'],
    ['Apple clang version 15.0.0 (clang-1500.3.9.4)', '15.0.0'],
    ['Picked up JAVA_TOOL_OPTIONS: -Da=1.5\nopenjdk version "21" 2023-09-19', '21'],
    ['go version go1.22.1 linux/amd64', '1.22.1'],
    ['rustc 1.75.0 (82e1608df 2023-12-21)', '1.75.0'],
  ])('the version in %j', (banner, version) => {
    expect(compilerOf('any', banner, []).version).toBe(version);
  });

  test("only a library of the judge's counts as missing", () => {
    expect(missingLibrary('error[E0432]: unresolved import `rand`')).toMatch(/cargo add rand/);
    expect(missingLibrary('error[E0432]: unresolved import `randy`')).toBeUndefined();
  });

  test.skipIf(!runs('go', 'version'))('Go is told how to get gods', async () => {
    const file = scratch(
      'a.go',
      'func findMinStep(a, b string) int { return treeset.New().Size() }',
    );
    const env = { GOMODCACHE: scratch('modules') };
    expect(objects(await run(['zuma', 'stress', file, ...FLAGS], 'R RR\n', env))).toMatchObject([
      { verdict: 'invalid', error: expect.stringMatching(/go mod download .*\/gods@/) },
    ]);
  });
});

describe.skipIf(process.platform === 'win32')('the cache', () => {
  /** How often a file is made if it is asked for with each of these keys. */
  async function makings(keys, mode) {
    const root = scratch('cache');
    mkdirSync(root, { recursive: true });
    chmodSync(root, mode);
    vi.stubEnv('PUZZLES_CACHE', root);
    onTestFinished(() => void vi.unstubAllEnvs());
    const path = scratch('made');
    const make = vi.fn(async () => writeFileSync(path, 'made'));
    for (const key of keys) await cached(key, path, make);
    return make.mock.calls.length;
  }

  test('makes a file once for each key', async () => {
    expect(await makings(['a', 'b', 'a'], 0o700)).toBe(2);
  });

  test('is not used if others may write to it', async () => {
    expect(await makings(['a', 'a'], 0o777)).toBe(2);
  });
});

test.skipIf(process.platform === 'win32')('a temporary folder with no room is one message', () => {
  const files = ['a.js', 'b.js'].map((name) => scratch(name, 'var findMinStep = () => 2;'));
  const words = [process.execPath, MAIN, 'zuma', 'stress', ...files, ...FLAGS];
  const options = { input: 'R RR\n', encoding: 'utf8' } as const;
  expect(spawnSync('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...words], options)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: cannot write to the temporary folder .*\n$/),
  });
});

test('--module calls the default export, and not a private function of the same name', async () => {
  const file = scratch('mine.mjs', 'const findMinStep = () => 9;\nexport default () => 2;');
  const ended = await run(['zuma', 'stress', '--module', file, ...FLAGS], 'R RR\n');
  expect(objects(ended)).toMatchObject([{ verdict: 'passed' }]);
});
