import { expect, test } from 'vitest';
import { describeStress } from '../src';
import { ladder, SLOW, stress } from './ladder';

const NO_SHRINKING = { shrinkTimeMs: 0, speed: 'never' };

test('after a slow case the lighter ones are run, and the heavier ones counted', async () => {
  const result = await stress((rungs) => (rungs >= 30 ? SLOW : rungs), NO_SHRINKING);
  expect(result).toMatchObject({ verdict: 'timeLimit', failure: { position: { rungs: 30 } } });
  expect(result.ran.generated).toBeGreaterThan(0);
  expect(result.cases + result.skipped.tooSlow).toBe(60);
  expect(result.processes.flat().filter((rungs) => rungs >= 30)).toEqual([30, 30, 40, 50]);
  expect(describeStress(ladder, result).notes).toEqual([
    expect.stringMatching(/^No answer was wrong/),
    expect.stringMatching(/^Skipped \d+ cases that would probably be too slow/),
  ]);
});

test('a wrong answer is reported before slowness that came first', async () => {
  const solve = (rungs) => (rungs >= 30 ? SLOW : rungs > 3 && rungs < 20 ? 0 : rungs);
  expect(await stress(solve)).toMatchObject({
    verdict: 'wrongAnswer',
    failure: { position: { rungs: 4 } },
  });
});

test('hangs on a few small cases do not hide the larger ones', async () => {
  const result = await stress((rungs) =>
    [2, 20, 40].includes(rungs) ? SLOW : rungs === 900 ? 0 : rungs,
  );
  expect(result).toMatchObject({ verdict: 'wrongAnswer', failure: { position: { rungs: 900 } } });
});

test('a solution that never answers is given up on after three cases', async () => {
  const result = await stress(() => SLOW, NO_SHRINKING);
  expect(result).toMatchObject({ verdict: 'timeLimit', processes: [[1], [2], [3]] });
});

test('a time limit that does not come again is put down to the machine', async () => {
  let calls = 0;
  const result = await stress((rungs) => (++calls === 5 ? SLOW : rungs));
  expect(result).toMatchObject({ verdict: 'passed', cases: 60 });
});

test('once the budget is spent, heavy generated cases are skipped, and the pass says so', async () => {
  const solve = (rungs) => ({ kind: 'answer', value: rungs, elapsedMs: rungs > 50 ? 1000 : 1 });
  const result = await stress(solve, { budgetMs: 1500 });
  expect(result).toMatchObject({ verdict: 'passed', ran: { suite: 10 }, slowestMs: 1000 });
  expect(result.skipped.budget).toBeGreaterThan(0);
  expect(describeStress(ladder, result).notes[1]).toMatch(/^Skipped \d+ cases to save time/);
});
