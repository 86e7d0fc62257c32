import { zuma } from '@puzzles/core-zuma';
import type { Outcome } from '@puzzles/engine';
import { boundsOf } from '@puzzles/reporting';
import { expect, test } from 'vitest';
import { compare } from '../src/bring/comparison';
import { readPasted } from '../src/bring/pasted';

const best = { cost: 4, moves: [] };
const stopped = { status: 'stopped', reason: 'timeLimit', lowerBound: 3 } as const;

test.each<[number, Outcome<unknown>, string]>([
  [4, { status: 'solved', ...best }, 'agrees'],
  [-1, { status: 'solved', ...best }, 'differs'],
  [-1, { status: 'unsolvable' }, 'agrees'],
  [4, { status: 'unsolvable' }, 'differs'],
  [-1, stopped, 'open'],
  [2, stopped, 'differs'],
  [4, { ...stopped, best }, 'open'],
  [-1, { ...stopped, best }, 'differs'],
])('the given answer %d beside %j is: %s', (expected, ours, agreement) => {
  expect(compare(expected, boundsOf(ours))).toBe(agreement);
});

test('a bad row costs the others neither their place nor their answers', async () => {
  const { cases, faults } = await readPasted(zuma, 'board,hand,expected\nRR,R,1\nR#,R,1\nRB,R,-1');
  expect(cases).toMatchObject([
    { line: 2, expected: 1 },
    { line: 4, expected: -1 },
  ]);
  expect(faults).toEqual([expect.stringMatching(/^line 3: /)]);
});

test('a case of the other puzzle is refused, with the way to open it', async () => {
  const { cases, faults } = await readPasted(zuma, 'start,goal,holes\n10,21,38');
  expect(cases).toEqual([]);
  expect(faults).toEqual([expect.stringContaining('choose CubeRoll')]);
});
