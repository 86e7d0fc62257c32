import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { objects, run, scratch } from './program';

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const runs = ([program, ...words]) => spawnSync(program, words).status === 0;

const ZUMA_CASES = 'R R\nR RR\nWRRBBW RB\nWWRRBBWW WRB\nRRWWRRBBRR WB\n';
const TYPED_CASES = [
  {
    big: -(2 ** 52),
    mark: '"',
    grid: [['.', '\\'], []],
    wordList: ['a b', ''],
    rows: [[], [-9, 2 ** 31 - 1]],
    longs: [2 ** 50 + 1],
  },
  { big: -(2 ** 40), mark: '#', grid: [], wordList: [], rows: [], longs: [] },
]
  .map((each) => JSON.stringify(each))
  .join('\n');

/** `broken` has a fault on its second line. */
const LANGUAGES = [
  {
    title: 'Python',
    ending: 'py',
    probe: [process.platform === 'win32' ? 'python' : 'python3', '--version'],
    broken: 'def findMinStep(board, hand):\n    return 1 +\n',
  },
  {
    title: 'C++',
    ending: 'cpp',
    probe: ['g++', '--version'],
    broken: 'struct Solution { int findMinStep(string board, string hand) {\nreturn lost;\n} };',
  },
  {
    title: 'Java',
    ending: 'java',
    probe: ['javac', '-version'],
    broken: 'class Solution { int findMinStep(String board, String hand) {\nreturn lost;\n} }',
  },
  {
    title: 'JavaScript',
    ending: 'js',
    probe: [process.execPath, '--version'],
    broken: 'function findMinStep(board, hand) {\nreturn 1 +;\n}',
  },
  {
    title: 'TypeScript',
    ending: 'ts',
    probe: [process.execPath, '--version'],
    broken: 'function findMinStep(board: string, hand: string) {\nreturn 1 +;\n}',
  },
  {
    title: 'Go',
    ending: 'go',
    probe: ['go', 'version'],
    broken: 'func findMinStep(board string, hand string) int {\nreturn lost\n}',
  },
  {
    title: 'Rust',
    ending: 'rs',
    probe: ['rustc', '--version'],
    broken: 'impl Solution { pub fn find_min_step(board: String, hand: String) -> i32 {\nlost\n} }',
  },
];

for (const { title, ending, probe, broken } of LANGUAGES) {
  describe.skipIf(!runs(probe))(title, () => {
    test("a right solution passes, and a fault is shown on the user's own line", async () => {
      const files = [fixture(`languages/right.${ending}`), scratch(`mine.${ending}`, broken)];
      const ended = await run(['zuma', 'stress', ...files, '--json', '--cases', '-'], ZUMA_CASES);
      expect(objects(ended)).toMatchObject([
        { verdict: 'passed', cases: 5 },
        { verdict: 'invalid', error: expect.stringContaining(`mine.${ending}:2`) },
      ]);
      expect(ended.code).toBe(2);
      expect([fixture('languages/litter.txt'), 'litter.txt'].filter(existsSync)).toEqual([]);
    });

    // TypeScript stands for JavaScript too.
    if (ending === 'js') return;
    test('arguments of every type arrive whole, and each case can get a fresh state', async () => {
      const words = ['stress', fixture(`types/sum.${ending}`), '--json', '--cases', '-'];
      const ended = await run([fixture('types/puzzle.mjs'), ...words], TYPED_CASES);
      expect(objects(ended)).toMatchObject([{ verdict: 'passed', cases: 2 }]);
    });
  });
}

test('a missing compiler is named', async () => {
  const files = ['py', 'cpp', 'java', 'go', 'rs'].map((ending) =>
    fixture(`languages/right.${ending}`),
  );
  const ended = await run(['zuma', 'stress', '--json', ...files], '', { PATH: scratch('none') });
  expect(
    objects(ended).map(({ error }) => /needs (\S+?),? .*not on PATH/.exec(error)?.[1]),
  ).toEqual(['python3', 'g++', 'javac', 'go', 'rustc']);
  expect(ended.code).toBe(2);
});
