import type { Outcome, Stopped } from '@puzzles/engine';
import { expect, test } from 'vitest';
import { describeStop, formatCount, formatTime, rankWin } from '../src';

const solution = (cost: number) => ({ cost, moves: Array<number>(cost).fill(1) });
const solved = (cost: number): Outcome<number> => ({ status: 'solved', ...solution(cost) });
const stopped = (lowerBound: number, cost?: number): Stopped<number> => ({
  status: 'stopped',
  reason: 'timeLimit',
  lowerBound,
  best: cost === undefined ? undefined : solution(cost),
});

test.each([
  [solved(3), 3, { rank: 'perfect', least: 3, most: 3 }],
  [solved(3), 5, { rank: 'longer', least: 3, most: 3 }],
  [stopped(3), 3, { rank: 'perfect', least: 3, most: 3 }],
  [stopped(3), 5, { rank: 'open', least: 3, most: 5 }],
  [stopped(3, 4), 5, { rank: 'open', least: 3, most: 4 }],
])('a win is held against what is proved: %j, %i', (optimum, played, win) => {
  expect(rankWin(optimum, played)).toEqual(win);
});

test('a stop claims a solution only if one was found', () => {
  expect([stopped(1), stopped(2, 3)].map((stop) => describeStop(stop))).toEqual([
    'stopped (time limit): a solution, if there is one, takes at least 1 move',
    'stopped (time limit): the minimum is 2 to 3 moves',
  ]);
});

test('counts and times are rounded for people', () => {
  expect([999, 1234567.6].map(formatCount)).toEqual(['999', '1,234,568']);
  expect([0.042, 2.54, 35.2, 999.7, 1240].map(formatTime)).toEqual([
    '0.04 ms',
    '2.5 ms',
    '35 ms',
    '1 s',
    '1.2 s',
  ]);
});
