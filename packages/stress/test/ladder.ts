// A puzzle whose answer is its one field, so that a test can say exactly which cases fail.
import { definePuzzle } from '@puzzles/engine';
import { createPlan, runStress } from '../src';

export const SUITE = [1, 2, 3, 20, 30, 40, 50, 60, 70, 900];

/** A solution that gives -1 on these cases, and is right on the others. */
export const failingOn =
  (...wrong) =>
  (rungs) =>
    wrong.includes(rungs) ? -1 : rungs;

const version = (solve) => ({
  answer: ({ rungs }) => solve(rungs),
  explain: ({ rungs }) => `It fails on ${rungs}.`,
});

const MISTAKES = [
  { name: 'twenty-thirty', versions: [failingOn(20, 30)] },
  { name: 'twenty-forty', versions: [failingOn(20, 40), failingOn(20, 40, 900)] },
  { name: 'nine-hundred', versions: [failingOn(900)] },
  { name: 'order', versions: [failingOn(50, 60), failingOn(50, 70)], family: 'any order' },
].map((mistake) => ({
  ...mistake,
  description: `The code probably makes the mistake ${mistake.name}.`,
  versions: mistake.versions.map((solve) => ({ ...version(solve), family: mistake.family })),
}));

export function ladderWith(judge = {}) {
  return definePuzzle({
    name: 'ladder',
    fields: [{ name: 'rungs', kind: 'integer' }],
    problem: ({ rungs }) => ({
      start: 0,
      moves: (rung) => (rung < rungs ? ['up'] : []),
      apply: (rung) => rung + 1,
      isGoal: (rung) => rung === rungs,
    }),
    randomCase: (random, size) => ({ rungs: random.integer(1, size) }),
    generator: { size: { description: 'rungs', min: 1, max: 999, default: 200, strictMax: 200 } },
    shrink: ({ rungs }) => (rungs > 1 ? [{ rungs: rungs - 1 }] : []),
    judge: {
      workload: ({ rungs }) => rungs,
      loadSuite: async () => SUITE.map((rungs) => ({ position: { rungs }, expected: rungs })),
      loadMistakes: async () => MISTAKES,
      ...judge,
    },
  });
}

export const ladder = ladderWith();

export const SLOW = { kind: 'timeLimit' };
export const CRASH = { kind: 'crash', detail: 'boom' };

/** `solve` gets a case and the earlier ones of its process, and gives an answer or an attempt. */
export function contestantOf(solve) {
  const processes = [[]];
  return {
    processes,
    async call({ rungs }) {
      const calls = processes.at(-1);
      const value = solve(rungs, [...calls]);
      calls.push(rungs);
      return typeof value === 'object' ? value : { kind: 'answer', value, elapsedMs: 0 };
    },
    restart: () => void processes.push([]),
  };
}

/** The result of a run, with the cases that each process was called on. */
export async function stress(solve, { plan = {}, puzzle = ladder, ...options } = {}) {
  const contestant = contestantOf(solve);
  const planned = createPlan(
    puzzle,
    'cases' in plan ? plan : { generate: { seed: 1 }, count: 60, ...plan },
  );
  const result = await runStress(planned, contestant, { shrinkTimeMs: Infinity, ...options });
  return { ...result, processes: contestant.processes.filter((calls) => calls.length > 0) };
}
