import { expect, test } from 'vitest';
import { createPlan, createTurns, describeStress, runStress, zeroScore } from '../src';
import { CRASH, failingOn, ladder, SLOW, stress } from './ladder';

const upTo = (count) => Array.from({ length: count }, (_, at) => ({ position: { rungs: at + 1 } }));
const scored = (count, options = {}) => ({ plan: { cases: upTo(count) }, score: true, ...options });
const planOf = (count) => createPlan(ladder, { cases: upTo(count) });

test('a score counts every case, and the report keeps the first failure', async () => {
  const result = await stress(
    (rungs) => (rungs === 8 ? CRASH : failingOn(4, 9)(rungs)),
    scored(10),
  );
  expect(result).toMatchObject({ verdict: 'wrongAnswer', score: { passed: 7, of: 10 } });
  expect(result.failure).toMatchObject({ number: 4, position: { rungs: 4 } });
  expect(await zeroScore(planOf(10))).toEqual({ passed: 0, of: 10 });
});

test('a repeated case is run and scored again, but is no further distinct case', async () => {
  const options = { plan: { cases: [...upTo(2), ...upTo(3)] }, score: true };
  const result = await stress((rungs) => rungs, options);
  expect(result).toMatchObject({ cases: 3, ran: { own: 5 }, score: { passed: 5, of: 5 } });
  expect(describeStress(ladder, result)).toMatchObject({
    headline: 'Passed 3 cases.',
    notes: expect.arrayContaining([expect.stringMatching(/^Ran 5 cases .* 2 repeats/)]),
  });
  const stale = await stress((rungs, earlier) => (earlier.includes(rungs) ? -1 : rungs), options);
  expect(stale).toMatchObject({ verdict: 'wrongAnswer', failure: { number: 3 } });
});

/** Hangs on the cases that `hangs` picks, and adds up the time that this would have taken. */
async function scoreOfHanging(hangs, count) {
  let waitedMs = 0;
  async function call({ rungs }, limitMs) {
    if (!hangs(rungs)) return { kind: 'answer', value: rungs, elapsedMs: 0 };
    waitedMs += limitMs;
    return SLOW;
  }
  const options = { score: true, shrinkTimeMs: 0 };
  const result = await runStress(planOf(count), { call, restart() {} }, options);
  return { ...result, waitedMs };
}

test('an endless loop costs a few time limits, and the report says what was not run', async () => {
  const result = await scoreOfHanging(() => true, 200);
  expect(result).toMatchObject({ score: { passed: 0, of: 200 }, skipped: { tooSlow: 197 } });
  expect(result.waitedMs).toBeLessThan(45_000);
  expect(describeStress(ladder, result).notes).toEqual([
    expect.stringMatching(/^No case was answered/),
    expect.stringMatching(/^Skipped 197 cases/),
    expect.stringMatching(/^Score: 0 of 200 cases\. .* not passed/),
  ]);
});

test('a loop that is endless on some cases does not cost the marks of the others', async () => {
  const { score } = await scoreOfHanging((rungs) => rungs % 4 === 0, 400);
  expect(score).toEqual({ passed: 300, of: 400 });
});

test('a solution that is too slow only beside another passes', async () => {
  const turns = createTurns();
  let running = 0;
  let crowded = 0;
  async function call({ rungs }) {
    const wasAlone = running++ === 0;
    await new Promise((resolve) => setTimeout(resolve));
    running--;
    if (wasAlone) return { kind: 'answer', value: rungs };
    crowded++;
    return SLOW;
  }
  const test = () => runStress(planOf(5), { call, restart() {} }, { turns, score: true });
  const passed = { verdict: 'passed', score: { passed: 5, of: 5 } };
  expect(await Promise.all([test(), test(), test()])).toMatchObject([passed, passed, passed]);
  expect(crowded).toBeGreaterThan(0);
});
