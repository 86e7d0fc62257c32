import { expect, test } from 'vitest';
import { createPlan, describeStress, runStress, stressRecord } from '../src';
import { ladder, ladderWith, SLOW } from './ladder';

/** Each rung but the goal leads to the next three, so 100 rungs have 101 states and 294 moves. */
const plainProblem = ({ rungs }) => ({
  start: 0,
  moves: (rung) => [1, 2, 3].filter((step) => rung + step <= rungs),
  apply: (rung, step) => rung + step,
  isGoal: (rung) => rung === 5,
});
const puzzle = ladderWith({ plainProblem, slowAdvice: 'Take the lift.' });

const HANGING = 13;

/** A right solution that takes `rungs` milliseconds, and whose search makes so many `calls`. */
function runSlow(all, calls, { judged = puzzle, ...options } = {}) {
  const functions = [
    { name: 'helper', line: 2, selfMs: 30, calls: 20 * calls, recursive: true },
    { name: 'climb', line: 7, selfMs: 10, calls, recursive: true },
  ];
  const contestant = {
    call: async ({ rungs }) =>
      rungs === HANGING ? SLOW : { kind: 'answer', value: rungs, elapsedMs: rungs },
    restart() {},
    profile: async () => ({ functions, finished: true }),
  };
  const cases = all.map((rungs) => ({ position: { rungs } }));
  return runStress(createPlan(judged, { cases }), contestant, options);
}

test('a slow solution gets its slowest cases, a profile of a lighter one, and the advice', async () => {
  const result = await runSlow([1, 100, 1500, 900], 5000);
  expect(stressRecord(puzzle, result)).toMatchObject({
    verdict: 'passed',
    slowest: [1500, 900, 100].map((elapsedMs) => ({ elapsedMs, answered: true })),
    profile: { elapsedMs: 100, census: { states: 101, moves: 294, complete: true } },
    advice: 'Take the lift.',
  });
  const { profile, findings } = describeStress(puzzle, result).speed;
  expect(profile.functions[0]).toEqual({
    name: 'helper (line 2)',
    share: '75%',
    calls: '100,000 calls',
  });
  expect(findings.slice(0, 2)).toEqual([
    'That case has 101 distinct states, and 294 legal moves in all.',
    'climb was called 5,000 times.',
  ]);
});

test('a single slow case is profiled by a lighter one of the suite, but a hang by itself', async () => {
  expect((await runSlow([1500], 5)).speed.sample.position).toEqual({ rungs: 40 });
  const { sample } = (await runSlow([HANGING, 100], 2)).speed;
  expect(sample).toMatchObject({ position: { rungs: HANGING }, cause: 'endlessLoop' });
});

test.each([
  [5000, 'missingMemo'],
  [295, 'tooManyMoves'],
  [101, 'tooManyMoves'],
  [10, undefined],
])('%i calls of the search suggest %s', async (calls, cause) => {
  const { speed } = await runSlow([100], calls, { speed: 'always' });
  expect(speed.sample.cause).toBe(cause);
});

test('a quick solution is looked into only on request, by the rules of the definition', async () => {
  expect((await runSlow([100], 5)).speed).toBeUndefined();
  const ending = { ...ladder, judge: { ...ladder.judge, slowAdvice: ['mine'], plainProblem: 3 } };
  const result = await runSlow([100], 5, { speed: 'always', judged: ending });
  expect(result.speed.sample.census.states).toBe(101);
  expect(stressRecord(ending, result).advice).toBeUndefined();
});
