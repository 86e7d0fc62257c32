import { definePuzzle } from '@puzzles/engine';
import { expect, test } from 'vitest';
import { createPlan, describeStress, localOracle } from '../src';
import { ladder, ladderWith, stress, SUITE } from './ladder';

const right = (rungs) => rungs;

async function rungsOf(plan, options) {
  const rungs = [];
  for await (const { position } of plan.cases(options)) rungs.push(position.rungs);
  return rungs;
}

test('a right solution runs the suite and then generated cases, all in one process', async () => {
  const result = await stress(right);
  expect(result).toMatchObject({ verdict: 'passed', cases: 60, ran: { suite: 10, generated: 50 } });
  expect(result.processes).toHaveLength(1);
  expect(result.processes[0].slice(0, SUITE.length)).toEqual(SUITE);
  expect(describeStress(ladder, result)).toMatchObject({
    headline: 'Passed 60 cases (seed 1).',
    notes: [
      expect.stringContaining('10 cases of the suite and 50 generated'),
      'No case was skipped.',
    ],
  });
});

test('a seed fixes the cases, for each solution that shares the plan', async () => {
  const planOf = (seed) => createPlan(ladder, { generate: { seed }, count: 40 });
  const plan = planOf(1);
  const [first, second] = await Promise.all([rungsOf(plan), rungsOf(plan)]);
  expect(second).toEqual(first);
  expect(await rungsOf(planOf(1))).toEqual(first);
  expect(await rungsOf(planOf(2))).not.toEqual(first);
});

test('the suite comes again in disguise, among the generated cases', async () => {
  const puzzle = ladderWith({ disguise: ({ rungs }) => ({ rungs: -rungs }) });
  const rungs = await rungsOf(createPlan(puzzle, { generate: { seed: 1 }, count: 30 }));
  expect(rungs).toHaveLength(30);
  expect(rungs.filter((each) => each < 0)).toEqual(SUITE.map((each) => -each));
});

test.each([
  [{ count: 4 }, { suite: 4, generated: 0 }, 6],
  [{ generate: { seed: 1, size: 5 } }, { suite: 0, generated: 5 }, 10],
])('a pass with %j says how much of the suite it left out', async (plan, ran, notAsked) => {
  const result = await stress(right, { plan });
  expect(result).toMatchObject({ verdict: 'passed', ran, skipped: { notAsked } });
  expect(describeStress(ladder, result).notes.join()).toContain(`Skipped ${notAsked} cases`);
});

test("the exact answer overrules the one stated for a user's case", async () => {
  const cases = [{ position: { rungs: 4 }, expected: 5, label: 'line 1' }];
  const result = await stress(right, { plan: { cases } });
  expect(result).toMatchObject({ verdict: 'passed', disputes: [{ stated: 5, expected: 4 }] });
  expect(describeStress(ladder, result).notes.join()).toContain('stated for line 1 is 5');
});

test('without a proof, a stated answer counts, and a case without one is skipped', async () => {
  const oracle = { solve: async () => ({ status: 'stopped' }) };
  const cases = [{ position: { rungs: 4 }, expected: 4 }, { position: { rungs: 5 } }];
  expect(await stress(right, { plan: { cases, oracle } })).toMatchObject({
    ran: { own: 1 },
    skipped: { unproved: 1 },
  });
  await expect(stress(right, { plan: { cases: cases.slice(1), oracle } })).rejects.toThrow(
    'there is no case to run',
  );
});

test('an aborted run is no pass, even if the solution never comes back', async () => {
  const controller = new AbortController();
  const hanging = (rungs) => {
    if (rungs < 20) return rungs;
    controller.abort();
    return new Promise(() => undefined);
  };
  expect(await stress(hanging, { signal: controller.signal })).toMatchObject({
    verdict: 'interrupted',
    cases: 3,
  });
});

const typedLadder = (most) =>
  definePuzzle({
    name: 'ladder',
    fields: [{ name: 'rungs', type: 'integer', range: [0, most] }],
    problem: ({ rungs }) => ({
      start: 0,
      moves: () => ['up'],
      apply: (rung) => rung + 1,
      isGoal: (rung) => rung === rungs,
    }),
  });

test('a small domain is run once, whole, and its mistakes are derived', async () => {
  const options = { puzzle: typedLadder(11), plan: { count: undefined, effort: 0.01 } };
  expect(await stress(right, options)).toMatchObject({ cases: 12, exhaustive: true });
  const { failure } = await stress((rungs) => (rungs > 7 ? -1 : rungs), options);
  expect(failure).toMatchObject({ position: { rungs: 8 }, mistake: { name: 'too-shallow' } });
});

test('a run that leaves out a case of the domain is not called complete', async () => {
  const options = { puzzle: typedLadder(11), plan: { count: 11, effort: 0.01 } };
  expect(await stress(right, options)).toMatchObject({ cases: 11, exhaustive: false });
});

test('a wrong answer in a stored suite is disputed, and fails no right solution', async () => {
  const suite = [{ position: { rungs: 5 }, expected: 6 }];
  const passed = { verdict: 'passed', ran: { suite: 1 }, disputes: [{ stated: 6, expected: 5 }] };
  expect(await stress(right, { plan: { suite } })).toMatchObject(passed);
  const puzzle = ladderWith({ loadSuite: async () => suite });
  expect(await stress(right, { puzzle })).toMatchObject(passed);
});

test('spare cases are new mutations of the suite, and come only while there is time', async () => {
  const puzzle = ladderWith({
    mutate: ({ rungs }, random) => ({ rungs: rungs + random.integer(1, 9) }),
  });
  let lowest = 0;
  function* generate() {
    for (;;) yield { position: { rungs: --lowest }, expected: -1 };
  }
  const oracle = localOracle({ ...puzzle, generate });
  const plan = createPlan(puzzle, { oracle, generate: { seed: 1 } });
  let left = 25;
  const rungs = await rungsOf(plan, { spare: () => left-- > 0 });
  expect(new Set(rungs).size).toBe(1025);
  expect(Math.min(...rungs.slice(1000))).toBeGreaterThan(1);
  expect(await rungsOf(plan)).toEqual(rungs.slice(0, 1000));
});
