import { expect, test } from 'vitest';
import { run } from './program';

test('a game of Zuma, with a bad move, a hint and undo', async () => {
  const { code, stdout } = await run(
    'zuma play WWRRBBWW WRBRW',
    'G@1\nw@0\nundo\nhint\nR@2\nB@2\n',
  );
  expect(code).toBe(0);
  expect(stdout).toContain(
    'board    W   W   R   R   B   B   W   W \ngap    0   1   2   3   4   5   6   7   8',
  );
  expect(stdout).toMatch(
    /Not played: .*G[^]*\[WWW\][^]*Play \w@\d: 2 moves to go[^]*Solved in 2 moves, the proved minimum/,
  );
});

test('a longer win is compared with the best', async () => {
  const { stdout } = await run('cuberoll play 10 21 38 45', '+9\nrestart\nredo\n1\n+1\n');
  expect(stdout).toContain('[cube 10] --11-- [goal 21] --17-- [hole 38]');
  expect(stdout).toContain('Solved in 3 moves; it can be done in 2.');
});

test('with no case, it deals one that can be solved', async () => {
  expect((await run('zuma play --seed 1', 'h\nq\n')).stdout).toMatch(
    /Play \w@\d+: \d+ moves? to go/,
  );
});

test('balls keep their letters in colour, and NO_COLOR takes the colour away', async () => {
  const coloured = await run('zuma play G GG', '', { FORCE_COLOR: '1' });
  expect(coloured.stdout).toContain('m G \x1b[0m');
  const plain = await run('zuma play G GG', '', { FORCE_COLOR: '1', NO_COLOR: '1' });
  expect(plain.stdout).not.toContain('\x1b');
});
