import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { version } from '../package.json';
import { CLASSIC, ENDLESS_CASE, objects, run, scratch, start } from './program';

test('solve shows the minimum and every move', async () => {
  const zuma = await run('zuma solve wwrrbbww WRBRW');
  expect(zuma).toMatchObject({ code: 0, stderr: '' });
  expect(zuma.stdout).toMatch(/Answer: 2 moves.*\n {2}1\. \w@\d +WWRRBBWW -> .*\n {2}2\. .*empty/);
  expect((await run('cuberoll solve 10 21 38 45')).stdout).toMatch(
    /-25 +10 -> -15\n.*\+36 +-15 -> 21/,
  );
});

test('--json follows the documented shape, with negative cells as typed', async () => {
  expect(objects(await run('cuberoll solve -40 --json -37 -41 -36'))).toEqual([
    {
      status: 'solved',
      answer: 3,
      moves: ['1', '1', '1'],
      input: { start: '-40', goal: '-37', holes: ['-41', '-36'] },
      stats: expect.objectContaining({ elapsedMs: expect.any(Number) }),
    },
  ]);
  const lost = await run('zuma solve WRRBBW RB --json --algorithm bfs --memo exact');
  expect([lost.code, objects(lost)]).toMatchObject([0, [{ status: 'unsolvable', answer: -1 }]]);
});

test('solve loads no reader of CSV or JSON and no other puzzle, where batch loads the readers', async () => {
  const spy = scratch(
    'spy.cjs',
    `process.on('exit', () => {
    const sources = Object.keys(require.cache).filter((file) => file !== __filename).map((file) => require('node:fs').readFileSync(file, 'utf8'));
    const marks = ['lies beyond the header', 'a bracket or a quote is not closed', 'getMinimumSteps'];
    console.error(marks.filter((mark) => sources.some((source) => source.includes(mark))).length);
  });`,
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(spy)}` };
  expect((await run('zuma solve G GG --json', '', env)).stderr).toBe('0\n');
  expect((await run('cuberoll batch --workers 1', '1 5', env)).stderr).toBe('3\n');
});

test('a setting is a flag', async () => {
  expect(objects(await run('zuma solve G GG --run-length=2 --json'))).toMatchObject([
    { answer: 1 },
  ]);
});

test('a limit gives bounds and exit 3', async () => {
  const stopped = await run(`zuma solve ${ENDLESS_CASE} ${CLASSIC} --time-limit 0.2 --json`);
  expect(stopped.code).toBe(3);
  expect(objects(stopped)).toMatchObject([
    { status: 'stopped', answer: null, reason: 'timeLimit', lowerBound: expect.any(Number) },
  ]);
});

test('Ctrl-C gives the bounds so far', async () => {
  // The signal must come after the quick try, when the search has moved to a thread.
  for (let wait = 500; ; wait *= 2) {
    const { child, ended } = start(`zuma solve ${ENDLESS_CASE} ${CLASSIC} --time-limit 0`);
    await sleep(wait);
    child.kill('SIGINT');
    const { code, stdout } = await ended;
    if (code === null && wait < 10_000) continue;
    expect([code, stdout]).toEqual([130, expect.stringMatching(/cancelled.*at least \d/)]);
    return;
  }
});

test.each([
  [['cuberoll', 'solve', '', '5'], /start is empty/],
  [['cuberoll', 'solve', '1', '5', ''], /hole.* is empty/],
  ['cuberoll solve 1 -1.5', /goal.*"-1\.5"/],
  ['cuberoll solve 1', /goal is missing: a case is START GOAL \[HOLE\.\.\.\]/],
  ['cuberoll solve 0 5 9 --strict', /TopCoder/],
  ['zuma solve R#B RB', /board.*"#"/],
  [`zuma solve ${'RG'.repeat(501)} R`, /1,?000/],
  ['zuma generate --trap -o', /--trap needs one of/],
  ['zuma solve G GG B', /"B" is one value too many/],
  ['zuma solve G GG --fast\x1b[2J', /unknown flag "--fast\\u001b\[2J"/],
  ['zuma solve G GG --time-limit -1', /--time-limit must be a number of seconds.*"-1"/],
  ['zuma solve G GG --memo exact', /auto takes no memo/],
  ['zuma batch --run-length 12', /runLength/],
  ['zuma batch --output --json', /--output needs a file/],
  ['zuma batch --json --format csv', /different outputs/],
  ['zuma batch missing.txt', /cannot read missing.txt: no such file/],
  ['zuma generate --solvable --unsolvable', /cannot go with/],
  ['zuma stress', /--module FILE/],
  ['zuma slove', /unknown command "slove"/],
  ['chess solve', /unknown puzzle "chess"/],
])('bad input gets one message and exit 2: %#', async (args, message) => {
  const { code, stdout, stderr } = await run(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
});

test('--version is that of the package, and --help has examples that run', async () => {
  expect((await run('--version')).stdout).toBe(`${version}\n`);
  expect(await run('')).toMatchObject({ code: 2, stderr: expect.stringContaining('Usage:') });
  const help = await run('cuberoll solve --help');
  const [, example = ''] = /^ {2}puzzles (.*)$/m.exec(help.stdout) ?? [];
  expect([help.code, (await run(example)).code]).toEqual([0, 0]);
});

test('compare has a row for each pair, and a stopped row is no failure', async () => {
  const { rows } = objects(await run('zuma compare WWRRBBWW RB --json'))[0] as {
    rows: { algorithm: string; answer: number }[];
  };
  expect(new Set(rows.map((row) => row.algorithm)).size).toBe(7);
  expect(new Set(rows.map((row) => row.answer))).toEqual(new Set([2]));

  const table = await run(`zuma compare ${ENDLESS_CASE} ${CLASSIC} --memo path --time-limit 0.1`);
  expect(table.code).toBe(0);
  expect(table.stdout).toMatch(
    /answer +nodes +stored +time\nauto .*\niddfs +path +>=\d.*stopped.*\n$/,
  );
});
