import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { objects, run, scratch } from './program';

const BOARD = '[[1,2,3],[0,4,5]]';

describe('a classic', () => {
  test('is solved by its number or its alias, with real lists in JSON', async () => {
    const ends = await Promise.all(
      ['773', 'Sliding'].map((name) => run([name, 'solve', BOARD, '--json'])),
    );
    for (const ended of ends)
      expect(objects(ended)).toMatchObject([{ answer: 2, input: { board: JSON.parse(BOARD) } }]);
  });

  test('is compared', async () => {
    const [{ input, rows }] = objects(
      await run(`773 compare ${BOARD} --algorithm bfs --memo exact --json`),
    );
    expect([input, rows.map(({ answer }) => answer)]).toEqual([
      { board: JSON.parse(BOARD) },
      [2, 2],
    ]);
  });

  test('is played on its drawing', async () => {
    const { stdout } = await run(`773 play ${BOARD}`, 'right\nright\n');
    expect(stdout).toContain('1 2 3\n4 . 5\nMoves: up left right');
    expect(stdout).toContain('Solved in 2 moves, the proved minimum.');
  });

  test('has help with its limits, and examples that a shell reads', async () => {
    const { stdout } = await run('752 solve --help');
    expect(stdout.replace(/\s+/g, ' ')).toContain(
      'string[], as JSON; from the judge: length 1 to 500',
    );
    expect(stdout).toMatch(/^ {2}puzzles 752 solve '\["\d{4}".*\]' \d{4}$/m);
  });

  test('stands after Zuma and CubeRoll in the help', async () => {
    expect((await run('--help')).stdout).toMatch(/^ {2}zuma .*^ {2}cuberoll .*^ {2}752 +lock /ms);
  });

  test('writes .in files in the contest layout', async () => {
    const folder = scratch('cases');
    await run(['773', 'generate', '--count', '1', '--seed', '1', '--dir', folder]);
    expect(readFileSync(join(folder, '001.in'), 'utf8')).toMatch(/^2\n(?:3\n\d \d \d\n){2}$/);
  });
});

test('starter prints the signature in a language, by its name or ending', async () => {
  const [python, rust, none] = await Promise.all(
    ['py', 'rust', ''].map((word) => run(`752 starter ${word}`)),
  );
  expect(python.stdout).toContain('def openLock(self, deadends: List[str], target: str)');
  expect(rust.stdout).toContain('pub fn open_lock(');
  expect(none).toMatchObject({ code: 2, stderr: expect.stringContaining('one of python, cpp') });
});

describe('stress with no puzzle named', () => {
  const defining = (...names) => names.map((name) => `function ${name}() { return 9; }\n`).join('');

  test('takes the one whose function all the files define', async () => {
    const first = scratch('a.js', defining('findMinStep', 'shortestPath'));
    writeFileSync(join(dirname(first), 'b.js'), defining('findMinStep'));
    const ended = await run(['stress', '--count', '1', dirname(first), '--json']);
    expect(ended.stderr).toContain('running puzzles zuma stress');
    expect([ended.code, objects(ended).length]).toEqual([1, 2]);
  });

  test.each([
    [['main'], /a\.js defines none of findMinStep, getMinimumSteps, openLock/],
    [['openLock', 'racecar'], /openLock \(puzzle 752\) in .* and racecar \(puzzle 818\) in/],
  ])('asks for the puzzle of a file that defines %j', async (names, message) => {
    const { code, stderr } = await run(['stress', scratch('a.js', defining(...names))]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe("a slip in a user's definition", () => {
  const solve = (field, more = '') => {
    const problem = '() => ({ start: 0, moves: () => [], apply: () => 0, isGoal: () => true })';
    const source = `export default { name: 'p', fields: [${field}], problem: ${problem}, ${more} };`;
    return run([scratch('p.mjs', source), 'solve', '1']);
  };

  test('is named once, where it does no harm', async () => {
    const { code, stderr } = await solve(
      "{ name: 'n', kind: 'integer' }",
      "judge: { method: 'f' }",
    );
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/^warning: judge has .*"method".*\n$/),
    ]);
  });

  test('is one message, if it is a type that no solution can take', async () => {
    const { code, stderr } = await solve("{ name: 'n', type: 'double' }");
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: p\.mjs: .*double.*\n$/)]);
  });
});
