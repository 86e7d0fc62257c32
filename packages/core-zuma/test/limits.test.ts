import { createRandom } from '@puzzles/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainZuma, solveZuma } from '../src';
import { heuristicFor } from '../src/classic';
import { randomBoard } from '../src/generate/boards';
import { COLORS } from '../src/generate/recipe';
import { readPosition } from '../src/input/position';
import { costOf, smallCases, tightCase } from './cases';
import { clears, exhaustive } from './exhaustive';

const colorful = (seed) =>
  tightCase(createRandom(seed), { size: 150, colors: COLORS.slice(0, 12), spare: 15 });

/** A signal that aborts once it has been read so many times: a clock that does not vary. */
function abortingAfter(reads) {
  const { signal } = new AbortController();
  let left = reads;
  return Object.defineProperty(signal, 'aborted', { get: () => left-- <= 0 });
}

describe('a stopped solver', () => {
  test('gives true bounds wherever it stops', () => {
    const limits = fc.oneof(
      fc.record({ maxNodes: fc.nat(40) }),
      fc.record({ maxDepth: fc.nat(3) }),
      fc.record({ maxStates: fc.integer({ min: 1, max: 40 }) }),
    );
    const algorithm = fc.constantFrom('auto', 'auto', 'idastar', 'bfs');
    fc.assert(
      fc.property(smallCases, limits, algorithm, (input, limit, algorithm) => {
        const result = solveZuma(input, { ...limit, algorithm, maxNodes: limit.maxNodes ?? 100 });
        const moves = result.moves ?? result.best?.moves;
        if (moves) expect(clears(input, moves)).toBe(true);
        if (result.status !== 'stopped') expect(costOf(result)).toBe(exhaustive(input));
        else expect(result.lowerBound).toBeLessThanOrEqual(exhaustive(input));
      }),
      { seed: 488, numRuns: 500 },
    );
  });

  test('has a solution for a limited hand before it has the proof', () => {
    const input = colorful(40);
    const { cost, stats } = solveZuma(input);
    const { status, lowerBound, best } = solveZuma(input, {
      maxNodes: Math.floor(0.75 * stats.expanded),
    });
    expect(status).toBe('stopped');
    expect([lowerBound <= cost, cost <= best.cost]).toEqual([true, true]);
    expect(clears(input, best.moves)).toBe(true);
  });

  test.each([2, 3, 9])(
    'has a solution for 1,000 balls and an unlimited hand, with runs of %i',
    (runLength) => {
      const board = randomBoard(createRandom(1), { size: 1000, colors: COLORS, runLength }, 30);
      const input = { board, hand: '*', runLength };
      const result = solveZuma(input, { timeLimitMs: 0 });
      expect(result).toMatchObject({ status: 'stopped', reason: 'timeLimit' });
      expect(result.best.moves).toHaveLength(result.best.cost);
      expect(clears(input, result.best.moves)).toBe(true);
    },
  );

  test('reports progress from inside the bound, and can be aborted there', () => {
    const board = randomBoard(createRandom(2), { size: 1000, colors: 'RYB', runLength: 3 }, 50);
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    expect(solveZuma({ board, hand: '*' }, options).reason).toBe('aborted');
  });
});

test('a proved result has the same moves however little time there was', () => {
  const input = { board: 'WWYYRRWWRRGGBBGG', hand: 'BBWWY' };
  const { moves } = solveZuma(input);
  const results = Array.from({ length: 20 }, (_, reads) =>
    solveZuma(input, { signal: abortingAfter(reads) }),
  ).concat(solveZuma(input, { timeLimitMs: 0 }));
  for (const result of results.filter(({ status }) => status !== 'stopped')) {
    expect(result.moves).toEqual(moves);
  }
  // Some were stopped with another solution that is just as short.
  const others = results.filter(({ best }) => best?.cost === moves.length);
  expect(others[0].best.moves).not.toEqual(moves);
});

describe("the classic search's bound", () => {
  const board = randomBoard(createRandom(3), { size: 400, colors: 'RYBG', runLength: 3 }, 80);
  const start = readPosition({ board, hand: '*' });

  /** The bound for `start`, and how often it reported work to a clock that stops after `patience`. */
  function run({ maxTasks = Infinity, maxStates = Infinity, patience = Infinity }) {
    let reports = 0;
    const budget = { spend: () => (++reports > patience ? 'timeLimit' : undefined) };
    return { bound: heuristicFor(start, budget, { maxTasks, maxStates })(start), reports };
  }

  const forSplits = run({ maxTasks: 0 }).reports;

  test('settles for less once it has worked on its share of tasks', () => {
    const { bound, reports } = run({ maxTasks: 200 });
    expect(reports).toBe(200 + forSplits);
    expect(bound).toBeGreaterThanOrEqual(explainZuma(start, []).bound);
    expect(bound).toBeLessThanOrEqual(solveZuma(start).cost);
    expect(run({}).reports).toBeGreaterThan(reports);
  });

  test('holds no more tasks than maxStates allows', () => {
    expect(run({ maxStates: 100 }).reports).toBeLessThanOrEqual(100 + forSplits);
  });

  test.each([10, 700])("stops at once with the search's clock, after %i reports", (patience) => {
    expect(run({ patience }).reports).toBe(patience + 1);
  });
});
