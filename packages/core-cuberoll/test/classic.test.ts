import { ALGORITHMS, allowedMemos } from '@puzzles/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solveCubeRoll } from '../src';
import { between, expectAnswer, looseCase, runs, tightCase } from './cases';
import { exhaustiveAnswer, reachesGoal } from './exhaustive';

const PAIRS = ALGORITHMS.flatMap((algorithm) =>
  allowedMemos(algorithm).map((memo) => ({ algorithm, memo })),
);

describe.each(PAIRS)('$algorithm with memo $memo', (pair) => {
  test('agrees with the exhaustive search', () => {
    const four = fc.constant({ start: -1, goal: 14, holes: [-2, 15] });
    fc.assert(
      fc.property(fc.oneof(tightCase(130), looseCase(60), four), (position) => {
        expectAnswer(position, solveCubeRoll(position, pair), exhaustiveAnswer(position));
      }),
      runs(150),
    );
  });

  test.each([2n ** 53n - 8n, -(2n ** 53n) - 8n, 10n ** 60n])('is exact at cell %d', (start) => {
    const position = { start, goal: start + 15n, holes: [start - 1n, start + 16n] };
    expectAnswer(position, solveCubeRoll(position, pair), 4);
  });

  test.each([
    ['between holes', between(10n ** 40n + 7n)],
    ['on an open side', { start: 0, goal: 10n ** 40n + 6n, holes: [-1] }],
  ])('stops with true bounds on a huge gap %s', (_, position) => {
    const result = solveCubeRoll(position, { ...pair, timeLimitMs: 30 });
    // The bound alone can prove the open side's three rolls.
    if (result.status !== 'stopped') return expectAnswer(position, result, 3);
    expect(result.reason).toBe('timeLimit');
    expect(result.lowerBound).toBeLessThanOrEqual(3);
    if (result.best) expect(reachesGoal(position, result.best.moves)).toBe(true);
  });
});

test.each(['auto', ...ALGORITHMS] as const)('%s honours maxDepth', (algorithm) => {
  const cases = fc.oneof(
    tightCase(130),
    looseCase(60),
    fc.constant({ start: 0, goal: 15, holes: [-1, 16] }),
  );
  fc.assert(
    fc.property(cases, fc.nat(5), (position, maxDepth) => {
      const answer = exhaustiveAnswer(position);
      const result = solveCubeRoll(position, { algorithm, maxDepth });
      if (answer <= maxDepth) return expectAnswer(position, result, answer);
      expect(result).toMatchObject({ status: 'stopped', reason: 'maxDepth' });
      expect(result).not.toHaveProperty('best');
      const lowerBound = result.status === 'stopped' ? result.lowerBound : NaN;
      expect(lowerBound).toBeGreaterThan(maxDepth);
      expect(lowerBound).toBeLessThanOrEqual(answer);
    }),
    runs(400),
  );
});

test('the bound spares astar most of what dijkstra expands', () => {
  const [blind, informed] = (['dijkstra', 'astar'] as const).map(
    (algorithm) => solveCubeRoll(between(1003n), { algorithm }).stats.expanded,
  );
  expect(informed).toBeLessThan(blind / 2);
});

test('an observer sees cells as keys', () => {
  const keys: unknown[] = [];
  solveCubeRoll(
    { start: 10n, goal: 12n, holes: [9, 13] },
    { algorithm: 'bfs', observer: (event) => event.type === 'expand' && keys.push(event.key) },
  );
  expect(keys).toEqual([10, 11]);
});
