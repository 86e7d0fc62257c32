import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { objects, run, scratch, start, until } from './program';

const CASES = 'R R\nR RR\nRR R\nRR B\n';
const RIGHT = `const findMinStep = (board, hand) =>
  hand[0] !== 'R' || board.length + hand.length < 3 ? -1 : 3 - board.length;`;
const MARKUP = '<b a="&">]]>\\u0000\\uffff\\ud800';

function classOf(files) {
  const folder = scratch('class');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const CLASS = {
  'ann/main.js': RIGHT,
  'bob/main.js': `const findMinStep = (board) => { if (board === 'RR') throw '${MARKUP}'; return -1; };`,
  'bob_main.js': 'const other = 1;',
};

const mark = (folder, ...flags) =>
  run(
    ['zuma', 'stress', folder, '--cases', '-', '--shrink-time', '0.01', '--score', ...flags],
    CASES,
  );

test('each student gets a score and a report of their own, in the order of the files', async () => {
  const reports = scratch('reports');
  const ended = await mark(classOf(CLASS), '--json', '--workers', '3', '--feedback', reports);
  expect(objects(ended)).toMatchObject([
    { verdict: 'passed', score: { passed: 4, of: 4 } },
    { verdict: 'wrongAnswer', score: { passed: 1, of: 4 } },
    { verdict: 'invalid', score: { passed: 0, of: 4 } },
  ]);
  expect(readdirSync(reports)).toEqual(['ann_main.js.txt', 'bob_main.js.2.txt', 'bob_main.js.txt']);
  const report = readFileSync(join(reports, 'bob_main.js.txt'), 'utf8');
  expect(report).toMatch(/^.*bob.main\.js\nWrong answer[^]*The moves:[^]*Score: 1 of 4 cases/);
  expect(report).not.toMatch(/\bann\b/);
});

test.each([
  ['text', /score +detail\n.* Passed +4\/4 .*\n.* 1\/4 .*\n.*Not run +0\/4 /],
  ['csv', /,seed,passed,of\n.*,4,4\n.*,1,4\n.*,0,4\n$/],
])('the score is in %s', async (format, pattern) => {
  expect((await mark(classOf(CLASS), '--format', format)).stdout).toMatch(pattern);
});

const THROWING = {
  '1.js': RIGHT,
  '2&.js': `const findMinStep = () => { throw new Error('${MARKUP}') };`,
};

test("JUnit holds a student's text as text", async () => {
  const { stdout } = await mark(classOf(THROWING), '--format', 'junit');
  expect(stdout.match(/<testsuite .*/g)).toEqual([
    expect.stringContaining('tests="1" failures="0" errors="0"'),
    expect.stringMatching(/2&amp;\.js" .* failures="0" errors="1"/),
  ]);
  expect(stdout).toContain('&lt;b a=&quot;&amp;&quot;&gt;]]&gt;');
  expect(stdout).not.toMatch(/<b |\0|\uffff/);
  expect(stdout).toMatch(/<\/testsuites>\n$/);
});

test('Gradescope gets one document, with each report as plain text', async () => {
  const { stdout } = await mark(classOf(THROWING), '--format', 'gradescope');
  const output = expect.stringContaining('<b a="&">]]>\\u0000\uffff\ufffd');
  expect(JSON.parse(stdout)).toMatchObject({
    score: 4,
    tests: [
      { score: 4, max_score: 4, status: 'passed' },
      { score: 0, max_score: 4, status: 'failed', output, output_format: 'text' },
    ],
  });
});

test('a failure is printed before it is shrunk', async () => {
  const hanging = "const findMinStep = (board) => { while (board !== 'RRBB'); return 9; };";
  const cases = scratch('cases.txt', 'RRBB RB');
  const flags = ['--cases', cases, '--shrink-time', '0', '--time-limit', '0'];
  const { seen } = start(['zuma', 'stress', scratch('mine.js', hanging), ...flags]);
  await until(() => seen.stdout.includes('yours'));
  expect(seen.stdout).toMatch(/^Wrong answer.*\nThe failing case:\n +input: +RRBB RB\n.*\n.*9\n$/);
});

test("shrinking keeps to --colors and --hand '*'", async () => {
  const file = scratch('mine.js', 'const findMinStep = (board) => -2;');
  const flags = ['--colors', '2', '--hand', '*', '--seed', '1', '--shrink-time', '0', '--json'];
  const [{ input }] = objects(await run(['zuma', 'stress', file, ...flags]));
  expect(input).toMatchObject({ board: expect.stringMatching(/^[RY]$/), hand: '*' });
});

const STAIRS = `export default {
  name: 'stairs',
  fields: [{ name: 'steps', type: 'integer', range: [1, 6] }],
  judge: { programFormat: { cases: 'counted', output: (answer, n) => 'Case #' + n + ': ' + answer } },
  problem: ({ steps }) => ({
    start: 0, moves: (at) => (at < steps ? [1] : []), apply: (at) => at + 1, isGoal: (at) => at === steps,
  }),
};`;

test.skipIf(process.platform === 'win32').each([
  ['read n; for i in $(seq $n); do read s; echo "Case #$i: $s"; done', /^Passed 2 cases/],
  ['read n; read s; echo $s', /steps = 2\n.*\n +yours: +2 \(not of the form "Case #1: N"\)/],
  [
    'read n; for i in $(seq $n); do read s; echo "Case #$i: $((t += s))"; done',
    /yours: +5\nAs stdin:\n +2\n +2\n +3\n[^]*State is kept/,
  ],
])("a program in the judge's format: %s", async (script, report) => {
  const cases = scratch('cases.jsonl', '{"steps":2}\n{"steps":3}\n');
  const words = [scratch('stairs.mjs', STAIRS), 'stress', '--cases', cases];
  expect((await run([...words, '--', 'sh', '-c', script])).stdout).toMatch(report);
});

test('a report leaves out the middle of a long solution', async () => {
  const file = scratch('mine.js', 'const solve = (steps) => (steps < 200 ? steps : 0);');
  const flags = ['--cases=-', '--no-strict'];
  const { stdout } = await run([scratch('stairs.mjs', STAIRS), 'stress', file, ...flags], '200');
  expect(stdout).toMatch(/\n +15\. .*\n +\.\.\. 170 more moves.*\n +186\. [^]*\n +200\. /);
});

test('a wrong answer in a stored suite does not fail a right solution', async () => {
  const flags = ['--suite', scratch('suite.txt', 'R RR => 1\nRR R\n'), '--count', '2', '--json'];
  expect(objects(await run(['zuma', 'stress', scratch('mine.js', RIGHT), ...flags]))).toMatchObject(
    [{ verdict: 'passed', ran: { suite: 2 }, disputes: [{ stated: 1, expected: 2 }] }],
  );
});

test("a puzzle's own setting may be named as a flag of stress is", async () => {
  const fields =
    "[{ name: 'steps', kind: 'integer' }, { name: 'score', kind: 'integer', default: 1 }]";
  const puzzle = scratch('stairs.mjs', STAIRS.replace(/fields: .*/, `fields: ${fields},`));
  const file = scratch('mine.js', 'const solve = (steps) => steps;');
  const [row] = objects(
    await run([puzzle, 'stress', file, '--score=5', '--cases=-', '--json'], '3'),
  );
  expect([row.verdict, row.score]).toEqual(['passed', undefined]);
});
