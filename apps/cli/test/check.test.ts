import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLASSIC, ENDLESS_CASE, objects, run, scratch } from './program';

test('check names what is wrong with each case', async () => {
  const rows: [claims: string, finding: RegExp][] = [
    ['2,-25 +36', /ok: the answer is 2, and the moves reach it/],
    ['3,', /mismatch: expected 3, but the answer is 2/],
    ['-1,', /mismatch: expected -1, but the answer is 2/],
    [',+9 +1 +1', /mismatch: the moves are legal, but 1 longer than the best/],
    [',+1 +36 x', /mismatch: move 2 \(\+36\) is illegal: .*38/],
    [',+1 x', /mismatch: move 2 is illegal/],
    [',+9', /mismatch: the moves are legal, but do not finish/],
    [',', /invalid/],
    ['two,', /invalid/],
  ];
  const input = [
    'start,goal,holes,expected,moves',
    ...rows.map(([claims]) => `10,21,38,${claims}`),
  ];
  const { code, stdout, stderr } = await run('cuberoll check', input.join('\n'));
  expect(stdout.trimEnd().split('\n')).toEqual(
    rows.map(([, finding]) => expect.stringMatching(finding)),
  );
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('9 cases: 1 ok, 6 mismatched, 2 invalid'),
  ]);
});

test('a stopped search refutes only what lies outside its bounds', async () => {
  const check = `zuma check ${CLASSIC} --time-limit 0.2 --json`;
  const open = await run(check, `${ENDLESS_CASE} => 40`);
  expect([open.code, objects(open)]).toMatchObject([3, [{ verdict: 'unknown', expected: 40 }]]);
  const refuted = await run(check, `${ENDLESS_CASE} => 0`);
  expect([refuted.code, objects(refuted)]).toMatchObject([1, [{ verdict: 'mismatch' }]]);
});

test('checking nothing is no pass', async () => {
  expect(await run('zuma check', '\n')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no case'),
  });
});

test.each([
  ['zuma', 'jsonl', '--run-length 4 --size 9'],
  ['zuma', 'text', '--trap cascade --strict'],
  ['cuberoll', 'csv', '--size 25'],
])('check passes what %s generates as %s', async (puzzle, format, flags) => {
  const { stdout } = await run(
    `${puzzle} generate --count 20 --seed -5 --format ${format} ${flags}`,
  );
  expect(await run(`${puzzle} check`, stdout)).toMatchObject({
    code: 0,
    stderr: '20 cases: 20 ok\n',
  });
});

test('check passes what batch --json prints', async () => {
  const { stdout } = await run('zuma batch --json', 'RRWWRRBBRR WB\nG G');
  expect((await run('zuma check', stdout)).stdout).toMatch(
    /2, and the moves reach it\n.*ok: the answer is -1/,
  );
});

test('a seed gives the same cases as JSON Lines and as numbered files', async () => {
  const folder = scratch('test');
  const args = 'zuma generate --count 2 --seed 3 --answer 2 --hand 4'.split(' ');
  const [{ board, hand, expected }] = objects(await run(args));
  expect([expected, hand]).toEqual([2, expect.stringMatching(/^\w{4}$/)]);
  await run([...args, '--dir', folder]);
  expect(readdirSync(folder).sort()).toEqual(['001.in', '001.out', '002.in', '002.out']);
  const contents = ['001.in', '001.out'].map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(contents).toEqual([`${board} ${hand}\n`, '2\n']);
  expect((await run([...args, '--dir', folder])).stderr).toMatch(/already holds/);
});
