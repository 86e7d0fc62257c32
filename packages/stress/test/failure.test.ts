import { describe, expect, test } from 'vitest';
import { describeStress, NotRun, stressRecord } from '../src';
import { CRASH, failingOn, ladder, ladderWith, SLOW, stress } from './ladder';

const own = (...all) => ({ plan: { cases: all.map((rungs) => ({ position: { rungs } })) } });

describe('confirming', () => {
  test('a failure is seen again in a fresh process', async () => {
    const { failure, processes } = await stress(failingOn(3));
    expect(failure).toMatchObject({ position: { rungs: 3 }, earlier: [], erratic: false });
    expect(processes[0]).toEqual([1, 2, 3]);
    expect(processes[1][0]).toBe(3);
  });

  test('a failure that needs an earlier call is shown with that call alone', async () => {
    const result = await stress((rungs, earlier) =>
      rungs === 70 && earlier.includes(3) ? 0 : rungs,
    );
    const { calls, cause } = describeStress(ladder, result).failure;
    expect(calls).toEqual([
      { input: '3', expected: '3', actual: '3' },
      { input: '70', expected: '70', actual: '0' },
    ]);
    expect(cause[0]).toMatch(/^State is kept between calls/);
    expect(stressRecord(ladder, result).mistake).toBeUndefined();
  });

  test('a wrong answer that does not come again is still wrong, and state is not blamed', async () => {
    let calls = 0;
    expect(await stress((rungs) => (++calls === 5 ? 0 : rungs))).toMatchObject({
      verdict: 'wrongAnswer',
      failure: { position: { rungs: 30 }, earlier: [], erratic: true },
    });
  });

  test.each([
    [true, 'passed'],
    ['yes', 'wrongAnswer'],
  ])('with processPerCase %j, state between calls gives %s', async (processPerCase, verdict) => {
    const solve = (rungs, earlier) => rungs + earlier.length;
    expect(await stress(solve, { puzzle: ladderWith({ processPerCase }) })).toMatchObject({
      verdict,
    });
  });

  test('a missing library is no verdict, unless there is one already', async () => {
    const lacking = (rungs) => (rungs === 20 ? { kind: 'notRun', reason: 'no heaps' } : rungs);
    await expect(stress(lacking)).rejects.toThrow(new NotRun('no heaps'));
    const wrong = (rungs) => (rungs === 500 ? 0 : lacking(rungs));
    expect(await stress(wrong, own(500))).toMatchObject({ verdict: 'wrongAnswer' });
  });

  test('an answer that is no integer is wrong', async () => {
    const result = await stress(() => 'True');
    expect(describeStress(ladder, result).failure.calls[0].actual).toBe('True (not an integer)');
  });
});

describe('shrinking', () => {
  test('follows simpler cases while they fail', async () => {
    const { failure } = await stress((rungs) => (rungs >= 15 ? 0 : rungs));
    expect(failure).toMatchObject({
      position: { rungs: 15 },
      original: { rungs: 20 },
      minimal: true,
    });
    expect(failure.moves).toHaveLength(15);
  });

  test("leaves a local minimum for one of the suite's small cases", async () => {
    const { failure } = await stress(failingOn(500, 499, 20, 19), own(500));
    expect(failure).toMatchObject({ position: { rungs: 19 }, original: { rungs: 500 } });
  });

  test('keeps the kind of fault', async () => {
    const result = await stress((rungs) => (rungs > 6 ? CRASH : 0), own(9));
    expect(result).toMatchObject({ verdict: 'crash', failure: { position: { rungs: 7 } } });
  });

  test('calls nothing the smallest that it did not shrink', async () => {
    const result = await stress(() => 0, { ...own(500), shrinkTimeMs: -1 });
    expect(result.failure).toMatchObject({ position: { rungs: 500 }, minimal: false });
    expect(describeStress(ladder, result).failure.title).toBe('The failing case:');
  });

  test('keeps to the cases that the options ask for', async () => {
    const fits = ({ rungs }, { size }) => rungs > size / 2;
    const puzzle = { ...ladder, generator: { ...ladder.generator, fits } };
    const large = { puzzle, plan: { generate: { seed: 1, size: 100 } } };
    const { failure } = await stress((rungs) => (rungs > 60 || rungs < 4 ? rungs : 0), large);
    expect(failure.position.rungs).toBeGreaterThanOrEqual(Math.min(51, failure.original.rungs));
    const answer = { plan: { generate: { seed: 1, answer: 35 }, count: 1 } };
    expect((await stress(() => 0, answer)).failure.position).toEqual({ rungs: 35 });
  });

  test('starts only after the failure has been told', async () => {
    const events = [];
    const solve = (rungs) => (events.push(rungs), rungs >= 15 ? 0 : rungs);
    await stress(solve, {
      onFailure: ({ verdict, failure }) => events.push(verdict, failure.position),
    });
    expect(events.slice(0, 7)).toEqual([1, 2, 3, 20, 20, 'wrongAnswer', { rungs: 20 }]);
  });

  test('asks no more cases as heavy as one that it had to cut off', async () => {
    const solve = (rungs) => (rungs === 100 ? CRASH : rungs >= 30 ? SLOW : rungs);
    const { failure, processes } = await stress(solve, { ...own(100), shrinkTimeMs: 9000 });
    expect(processes.flat().filter((rungs) => rungs >= 30)).toEqual([100, 100, 30]);
    expect(failure.minimal).toBe(false);
  });
});

describe('naming', () => {
  test('gives two sentences, the second about the case that is shown', async () => {
    expect(stressRecord(ladder, await stress(failingOn(20, 30))).mistake).toEqual({
      name: 'twenty-thirty',
      description: 'The code probably makes the mistake twenty-thirty. It fails on 20.',
    });
  });

  test.each([
    ['a later case tells two mistakes apart', [20, 40], 'twenty-forty'],
    ['any version will do', [20, 40, 900], 'twenty-forty'],
    ['another order of the moves may mix the versions', [50, 60, 70], 'order'],
    ['what fails in every order must fail', [60], 'noMatch'],
    ['a part of a mistake is not it', [20], 'noMatch'],
    ['a mistake and more is not it', [20, 30, 900], 'noMatch'],
    ['two mistakes are neither', [20, 30, 40], 'noMatch'],
    ['the case that is shown must match too', [19, 20, 30], 'noMatch'],
    ['one matching answer is too little', [900], 'unsure'],
  ])('%s', async (_, wrong, name) => {
    const { verdict, failure } = await stress(failingOn(...wrong));
    expect([verdict, failure.mistake?.name ?? failure.unnamed]).toEqual(['wrongAnswer', name]);
  });

  test('guesses nothing if there is no time to tell two mistakes apart', async () => {
    const { failure } = await stress(failingOn(20, 30), { shrinkTimeMs: -1 });
    expect([failure.mistake, failure.unnamed]).toEqual([undefined, 'late']);
  });

  test.each([
    [70, [70]],
    [5, []],
  ])('a wrong answer on %i clears a mistake by its answers to %j', async (wrong, needed) => {
    const asked = [];
    const answer = ({ rungs }) => (asked.push(rungs), failingOn(900)(rungs));
    const loadMistakes = async () => [{ name: 'it', versions: [{ answer }] }];
    const options = { puzzle: ladderWith({ loadMistakes }), plan: { count: 150 } };
    const { failure } = await stress(failingOn(wrong), options);
    expect([failure.unnamed, asked]).toEqual(['noMatch', needed]);
  });

  test('says so when nothing matches', async () => {
    const { cause } = describeStress(ladder, await stress(failingOn(20))).failure;
    expect(cause).toEqual([expect.stringContaining('match no known mistake')]);
  });

  test('gives the explanation the moves that are shown', async () => {
    const explain = (_, moves) => `It misses ${moves.length} moves.`;
    const versions = [{ answer: ({ rungs }) => failingOn(20, 30)(rungs), explain }];
    const puzzle = ladderWith({ loadMistakes: async () => [{ name: 'it', versions }] });
    const { failure } = await stress(failingOn(20, 30), { puzzle });
    expect(failure.mistake.explanation).toBe('It misses 20 moves.');
  });
});
