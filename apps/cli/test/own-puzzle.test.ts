import { describe, expect, test } from 'vitest';
import { objects, run, scratch } from './program';

/** Count from 0 up to `goal`: a step of 1 costs 0.1, and one of 3 costs 0.4. */
const stairs = (more = '', inProblem = '') => `export default {
  name: 'stairs',
  fields: [{ name: 'from', kind: 'integer' }, { name: 'goal', kind: 'integer' }],
  problem: ({ from, goal }) => ({
    start: { at: from },
    moves: ({ at }) => (at < goal ? ['U', 'big step'] : []),
    apply: ({ at }, move) => ({ at: at + (move === 'U' ? 1 : 3) }),
    cost: (_, move) => (move === 'U' ? 0.1 : 0.4),
    isGoal: ({ at }) => at === goal,
    ${inProblem}
  }),
  ${more}
};`;

const puzzles = (source, args, input = '') =>
  run([scratch('my stairs.mjs', source), ...args.split(' ')], input);

describe('a puzzle in a file of its own', () => {
  test('is solved by cost, not by the number of moves', async () => {
    const { stdout, code } = await puzzles(stairs(), 'solve 0 3');
    expect(stdout).toContain('Answer: a cost of 0.3, the proved minimum');
    expect(stdout).toContain('3. U  {"at":2} -> {"at":3}  (cost 0.1)');
    expect(code).toBe(0);
  });

  test('is answered in batches, on workers too', async () => {
    const { stdout } = await puzzles(stairs(), 'batch --workers 2', '0 1\n5 2\n'.repeat(300));
    expect(stdout).toBe('0.1\n-1\n'.repeat(300));
  });

  test('is checked by cost', async () => {
    const cases = 'from,goal,expected,moves\n0,3,0.3,U U U\n0,3,,big_step\n0,3,3,\n0,3,,jump\n';
    const { stdout, code } = await puzzles(stairs(), 'check', cases);
    expect(stdout.trim().split('\n')).toEqual([
      'line 2: ok: the answer is 0.3, and the moves reach it',
      'line 3: mismatch: the moves are legal, but cost 0.1 more than the best',
      'line 4: mismatch: expected 3, but the answer is 0.3',
      'line 5: mismatch: move 1 (jump) is illegal: "jump" is not one of the legal moves',
    ]);
    expect(code).toBe(1);
  });

  test.each(['csv', 'jsonl'])('passes the check of its own %s results', async (format) => {
    const { stdout } = await puzzles(stairs(), `batch --format ${format}`, '0 3\n0 7\n5 2\n');
    expect((await puzzles(stairs(), 'check', stdout)).stderr).toContain('3 cases: 3 ok');
  });

  test('is compared, with a reason where an algorithm cannot take it', async () => {
    const [{ rows }] = objects(await puzzles(stairs(), 'compare 0 2 --memo exact --json'));
    const answers = Object.fromEntries(rows.map((row) => [row.algorithm, row.answer]));
    expect(answers).toMatchObject({ auto: 0.2, dfs: 0.2, idastar: 0.2, bfs: null });
  });

  test('is played, and its moves win over the short commands', async () => {
    const { stdout } = await puzzles(stairs(), 'play 0 3', 'U\nhint\nundo\nbig step\n');
    expect(stdout).toContain('Moves: U big_step');
    expect(stdout).toContain('Play U: a cost of 0.2 to go.');
    expect(stdout).toContain('Solved for a cost of 0.4; it can be done for 0.3.');
  });

  test('is generated once it has a generator, and says so until then', async () => {
    const refusal = await puzzles(stairs(), 'generate');
    expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining('add randomCase') });
    const source = stairs(
      'randomCase: (random, size) => ({ from: 0, goal: random.integer(1, size) })',
    );
    const { stdout } = await puzzles(source, 'generate --count 20 --seed 1');
    expect((await puzzles(source, 'check', stdout)).stderr).toContain('20 cases: 20 ok');
  });

  test('has help without having examples', async () => {
    expect((await puzzles(stairs(), 'solve --help')).stdout).toContain(
      'stairs.mjs solve FROM GOAL',
    );
  });

  test('loses only the case on which its code throws, and logs to stderr', async () => {
    const source = stairs(
      '',
      'heuristic() { console.log("here"); return from === 1 ? null.x : 0; },',
    );
    const { stdout, stderr, code } = await puzzles(source, 'batch', '0 1\n1 2\n2 3\n');
    expect({ stdout, code }).toEqual({ stdout: '0.1\n!\n0.1\n', code: 2 });
    expect(stderr).toMatch(/^line 2: my stairs.mjs:10: TypeError/m);
  });

  test.each([
    ['export const puzzle = 1;', 'must end with `export default'],
    ['export default {', 'SyntaxError'],
    ['import "@puzzles/engine";', 'which needs no import'],
    ['\nthrow new Error("oops");', 'stairs.mjs:2: Error: oops'],
    [stairs('problem: undefined'), 'problem must be a function'],
    [stairs('', 'moves: () => [(n) => n], apply: () => ({ at: goal })'), 'must be plain data'],
    [stairs("fields: [{ name: 'json', kind: 'integer', default: 1 }]"), 'has a flag --json'],
  ])('%# gets one message: %s', async (source, message) => {
    const { stderr, code } = await puzzles(source, 'solve 0 3');
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
    expect(code).toBe(2);
  });
});
