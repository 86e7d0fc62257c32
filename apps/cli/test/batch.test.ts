import { linkSync, readdirSync, readFileSync, statSync, chmodSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { CLASSIC, ENDLESS_CASE, objects, run, scratch, start, until } from './program';

test('a bad line gets its ! and a stopped one its ?, and the lowest exit code wins', async () => {
  const batch = `zuma batch ${CLASSIC} --time-limit 0.1`;
  const all = await run(batch, `G GG\n\nR# R\n${ENDLESS_CASE}\nWRRBBW RB\n`);
  expect([all.code, all.stdout]).toEqual([2, '2\n!\n?\n-1\n']);
  expect(all.stderr).toMatch(/^line 3: board.*\nline 4: stopped \(time limit\).*\n$/);
  expect((await run(batch, ENDLESS_CASE)).code).toBe(3);
});

test('--json prints one object a case, and a case overrides a setting', async () => {
  const input = '["G","GG"]\n{"board":\n{"board":"G","hand":"GG","runLength":3}';
  expect(objects(await run('zuma batch - --json --run-length 2', input))).toMatchObject([
    { answer: 1 },
    { status: 'invalid', answer: null, line: 2, error: expect.stringContaining('JSON') },
    { answer: 2 },
  ]);
});

test('CSV keeps the other columns, runs no formula, and reads back', async () => {
  const sheet =
    '\ufeffTitle\r\nid\tGoal\tStart\tHoles\tstatus\r\n=1\t21\t10\t-20 38\t\x1b[2J\r\n2\t1\t5\t3\tné\r\n';
  const { stdout } = await run('cuberoll batch --format csv', Buffer.from(sheet, 'utf16le'));
  expect(stdout.split('\n')).toEqual([
    'id,status (input),start,goal,holes,answer,status,moves,lowerBound,upperBound,error',
    "'=1,\\u001b[2J,10,21,'-20 38,2,solved,'-25 +36,,,",
    '2,né,5,1,3,-1,unsolvable,,,,',
    '',
  ]);
  expect((await run('cuberoll batch --format csv', stdout)).stdout).toBe(stdout);
  expect(await run('cuberoll check', stdout)).toMatchObject({
    code: 0,
    stderr: 'warning: line 1: "id", "status (input)" are ignored\n2 cases: 2 ok\n',
  });
});

test('a key that comes after the header of CSV output is named once', async () => {
  const { child, seen, ended } = start('zuma batch --format csv');
  child.stdin.write('{"board":"G","hand":"GG"}\n');
  await until(() => seen.stdout.includes('solved'));
  child.stdin.end('{"board":"G","hand":"G","note":"late"}\n'.repeat(2));
  const { stderr } = await ended;
  expect(stderr.match(/^warning: line \d: "note" is left out of the CSV output/gm)).toHaveLength(1);
});

test('threads keep the order, with slow cases among quick ones', async () => {
  const quick = Array.from({ length: 3000 }, (_, at) => ['G GG', 'GG G', 'G G'][at % 3]);
  const lines = quick.with(1, ENDLESS_CASE).with(1500, ENDLESS_CASE);
  const answers = lines.map((line) => ({ 'G GG': '2', 'GG G': '1', 'G G': '-1' })[line] ?? '?');
  for (const workers of ['', '--workers 1', '--workers 3']) {
    const { stdout } = await run(
      `zuma batch ${CLASSIC} --time-limit 0.5 ${workers}`,
      lines.join('\n'),
    );
    expect(stdout).toBe(`${answers.join('\n')}\n`);
  }
});

test('a search that uses up the memory costs only its own case', async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=32' };
  const ended = await run(
    'zuma batch --algorithm bfs --time-limit 60',
    `${ENDLESS_CASE}\nG GG`,
    env,
  );
  expect(ended).toMatchObject({
    code: 3,
    stdout: '?\n2\n',
    stderr: expect.stringContaining('too many states'),
  });
});

test.each(['G GG\n', '["G","GG"]\n'])('a slow pipe of %j is answered as it comes', async (line) => {
  const { child, seen, ended } = start('zuma batch');
  for (const answers of ['2\n', '2\n2\n']) {
    child.stdin.write(line);
    await until(() => seen.stdout === answers);
  }
  child.stdin.end();
  expect((await ended).code).toBe(0);
});

test('a closed pipe is silent', async () => {
  const { child, ended } = start('cuberoll batch --json');
  child.stdout.once('data', () => child.stdout.destroy());
  child.stdin.write('1 2\n'.repeat(100_000));
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('--output replaces a file whole, in the format of its name', async () => {
  const file = scratch('answers.csv', 'old');
  chmodSync(file, 0o600);
  expect((await run(['zuma', 'batch', '-o', file], 'board,x\nG,GG')).code).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(await run(['zuma', 'batch', '-o', file], 'G GG')).toMatchObject({ code: 0, stdout: '' });
  expect(readFileSync(file, 'utf8')).toMatch(/^board,hand.*\nG,GG,3,2,solved/);
  expect([readdirSync(dirname(file)), statSync(file).mode & 0o777]).toEqual([
    ['answers.csv'],
    0o600,
  ]);
});

test('--output refuses its own input under any name', async () => {
  const file = scratch('cases.txt', 'G GG');
  linkSync(file, `${file}.link`);
  const { code, stderr } = await run(['zuma', 'batch', file, '--output', `${file}.link`]);
  expect([code, stderr, readFileSync(file, 'utf8')]).toEqual([
    2,
    expect.stringContaining('it is the input'),
    'G GG',
  ]);
});

test('Ctrl-C keeps the answers so far, beside the earlier file', async () => {
  const file = scratch('answers.txt', 'old');
  const { child, seen, ended } = start([
    'zuma',
    'batch',
    ...CLASSIC.split(' '),
    '--time-limit',
    '0',
    '-o',
    file,
  ]);
  child.stdin.end(`G GG\n# G\n${ENDLESS_CASE}\nG GG\n`);
  await until(() => seen.stderr.includes('line 2'));
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect([file, `${file}.partial`].map((path) => readFileSync(path, 'utf8'))).toEqual([
    'old',
    '2\n!\n',
  ]);
});
