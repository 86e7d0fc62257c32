import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { objects, run, scratch, start, until } from './program';

const HANG = 'console.log("hanging"); for (;;);';

/** The answer is `goal`. For a goal of 7, `moves` and `problem` first run the code given. */
const counter = ({ inMoves = '', inProblem = '', more = '', top = '' }) =>
  scratch(
    'counter.mjs',
    `${top}
    export default {
      name: 'counter',
      fields: [{ name: 'goal', kind: 'integer' }],
      problem: ({ goal }) => ({
        start: (() => { if (goal === 7) { ${inProblem} } return 0; })(),
        moves() { if (goal === 7) { ${inMoves} } return [1]; },
        apply: (at, step) => at + step,
        isGoal: (at) => at === goal,
      }),
      ${more}
    };`,
  );

describe('a case that ends its worker', () => {
  test.each(['1', '2'])('is an error, and the rest are checked on %s', async (workers) => {
    const puzzle = counter({ inMoves: 'process.exit(0);' });
    const cases = [1, 2, 7, 3, 7, 4].map((goal) => `${goal} => ${goal}\n`).join('');
    const { code, stdout, stderr } = await run([puzzle, 'check', '--workers', workers], cases);
    expect(stdout.match(/ok|invalid/g)).toEqual(['ok', 'ok', 'invalid', 'ok', 'invalid', 'ok']);
    expect(stderr).toContain('line 3: the puzzle called process.exit');
    expect(code).toBe(2);
  });

  test.each([
    { inMoves: 'process.exit(0);' },
    { top: 'process.exit(1);' },
    { top: 'await new Promise(() => {});' },
    { top: 'await new Promise(() => setTimeout(() => { throw new Error("late"); }));' },
  ])('is one message of solve: %j', async (parts) => {
    const { code, stderr } = await run([counter(parts), 'solve', '7']);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .*\n$/)]);
  });
});

describe('a puzzle that loops for ever', () => {
  test('is stopped at the time limit, on that case alone', async () => {
    const puzzle = counter({ inMoves: HANG });
    const [batch, solve, early] = await Promise.all([
      run([puzzle, 'batch', '--time-limit', '0.3', '--workers', '1'], '1\n2\n3\n4\n7\n5\n'),
      run([puzzle, 'solve', '7', '--time-limit', '0.1', '--json']),
      run([counter({ inProblem: HANG }), 'batch', '--time-limit', '0.1'], '1\n7\n2\n'),
    ]);
    expect(batch).toMatchObject({ code: 3, stdout: '1\n2\n3\n4\n?\n5\n' });
    expect(objects(solve)).toMatchObject([{ status: 'stopped', reason: 'timeLimit' }]);
    expect(early).toMatchObject({
      stdout: '1\n!\n2\n',
      stderr: expect.stringContaining('overran'),
    });
  });

  async function signalled(args, signal, input = '') {
    const { child, seen, ended } = start(args);
    child.stdin.end(input);
    await until(() => seen.stderr.includes('hanging'));
    child.kill(signal);
    return (await ended).code ?? child.signalCode;
  }

  test('leaves the answers so far on Ctrl-C', async () => {
    const file = scratch('answers.txt');
    const flags = ['--time-limit', '0', '--workers', '1', '-o', file];
    const args = [counter({ inMoves: HANG }), 'batch', ...flags];
    expect(await signalled(args, 'SIGINT', '1\n2\n3\n4\n7\n5\n')).toBe(130);
    expect(readFileSync(file, 'utf8')).toBe('1\n2\n3\n4\n');
  });

  test('is ended by a signal in every command', async () => {
    const inMoves = counter({ inMoves: HANG });
    const inGenerator = counter({ more: `randomCase() { ${HANG} }` });
    const solution = scratch('solution.js', 'function solve(goal) { return goal; }');
    const commands = [
      [counter({ top: HANG }), 'solve', '1'],
      [inMoves, 'compare', '7', '--time-limit', '0'],
      [inMoves, 'play', '7'],
      [inGenerator, 'generate', '--time-limit', '0'],
      [inGenerator, 'stress', solution],
    ];
    const ends = await Promise.all(commands.map((args) => signalled(args, 'SIGTERM')));
    for (const end of ends) expect(end).toBeOneOf([143, 'SIGTERM']);
  });
});
