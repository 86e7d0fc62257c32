import { answerOf, createRandom, definePuzzle, search } from '@puzzles/engine';
import { describe, expect, test } from 'vitest';
import { deriveMistakes, deriveSuite, rareCases } from '../src';
import { createMeter } from '../src/study/meter';
import { studyOf } from '../src/study/study';

const EFFORT = { effort: 0.15 };
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** Cross a grid, and break at most one wall. */
const breach = definePuzzle({
  name: 'breach',
  fields: [
    {
      name: 'grid',
      type: 'string[]',
      length: [1, 8],
      innerLength: [1, 8],
      alphabet: '.#',
      rectangular: true,
    },
  ],
  problem: ({ grid }) => ({
    start: { row: 0, column: 0, broken: 0 },
    moves: ({ row, column, broken }) =>
      Object.keys(STEPS).filter((way) =>
        (broken ? ['.'] : ['.', '#']).includes(grid[row + STEPS[way][0]]?.[column + STEPS[way][1]]),
      ),
    apply(state, way) {
      const [row, column] = [state.row + STEPS[way][0], state.column + STEPS[way][1]];
      return { row, column, broken: state.broken + Number(grid[row][column] === '#') };
    },
    isGoal: ({ row, column }) => row === grid.length - 1 && column === grid[0].length - 1,
  }),
});

/** A solution as a student would write it, with room for slips. */
function crossing({ ways = 'RDLU', keyOf = String, deepest = Infinity, looksAtStart = true }) {
  return ({ grid }) => {
    const [seen, queue] = [new Set([keyOf([0, 0, 0])]), [[0, 0, 0, 0]]];
    for (const [row, column, broken, steps] of queue) {
      const isLast = row === grid.length - 1 && column === grid[0].length - 1;
      if (isLast && (looksAtStart || steps > 0)) return steps > deepest ? -1 : steps;
      for (const way of ways) {
        const [r, c] = [row + STEPS[way][0], column + STEPS[way][1]];
        const next = [r, c, broken + ({ '.': 0, '#': 1 }[grid[r]?.[c]] ?? 2)];
        if (next[2] > 1 || seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        queue.push([...next, steps + 1]);
      }
    }
    return -1;
  };
}

describe('a derived suite', () => {
  const suite = deriveSuite(breach, EFFORT);
  const mistakes = deriveMistakes(breach, suite);

  test('holds distinct cases with exact answers', () => {
    expect(new Set(suite.map(({ position }) => position.grid.join())).size).toBe(suite.length);
    expect(suite.map(({ position }) => crossing({})(position))).toEqual(
      suite.map((each) => each.expected),
    );
  });

  test.each([
    ['key-leaves-out', { keyOf: ([row, column]) => `${row} ${column}` }],
    ['move-never-made', { ways: 'RDL' }],
    ['too-shallow', { deepest: 10 }],
    ['start-is-goal', { looksAtStart: false }],
  ])('catches %s, and no other mistake gives its answers', (name, slip) => {
    const answers = suite.map(({ position }) => crossing(slip)(position));
    expect(suite.filter(({ expected }, at) => answers[at] !== expected).length).toBeGreaterThan(1);
    const matches = (version) =>
      suite.every(({ position }, at) => (version.answer(position) ?? answers[at]) === answers[at]);
    expect(
      mistakes.filter(({ versions }) => versions.some(matches)).map((each) => each.name),
    ).toEqual([name]);
  });

  test('leads on to further cases, which a seed fixes', () => {
    const rare = (seed) => [...rareCases(breach, suite.slice(0, 5), { seed, effort: 0.01 })];
    expect(rare(1)).toEqual(rare(1));
    expect(rare(1)).not.toEqual(rare(2));
    for (const { position, expected } of rare(3)) expect(crossing({})(position)).toBe(expected);
  });
});

test('a puzzle without types is searched through its randomCase, up to its widest range', () => {
  const hops = definePuzzle({
    name: 'hops',
    fields: ['ahead', 'goal'].map((name) => ({ name, kind: 'integer' })),
    randomCase: (random) => ({ ahead: random.integer(1, 60), goal: random.integer(1, 60) }),
    problem: ({ ahead, goal }) => ({
      start: 0,
      moves: (at) => (at < goal ? [ahead] : [-1]),
      apply: (at, hop) => at + hop,
      isGoal: (at) => at === goal,
    }),
  });
  const peaks = deriveSuite(hops, EFFORT).map(
    ({ position: { ahead, goal } }) => ahead * Math.ceil(goal / ahead),
  );
  expect(Math.max(...peaks)).toBe(118);
});

test('a study agrees with the engine, with free moves, several starts and an inconsistent heuristic', () => {
  const random = createRandom(1);
  for (let round = 0; round < 200; round++) {
    const node = () => random.integer(0, 11);
    const edges = Array.from({ length: 12 }, () =>
      Array.from({ length: random.integer(0, 3) }, () => [node(), random.integer(0, 4)]),
    );
    const plain = { successors: (at) => edges[at], isGoal: (at) => at >= 10 };
    const bounds = edges.map((_, start) => {
      const rest = answerOf(search({ ...plain, start }));
      return rest < 0 ? random.pick([0, Infinity]) : random.integer(0, rest);
    });
    const problem = { ...plain, starts: [node(), node()] };
    const guided = { ...problem, heuristic: (at) => bounds[at] };
    for (const each of [problem, guided]) {
      const study = studyOf({}, each, createMeter(), Infinity);
      expect(study.answer).toBe(answerOf(search(problem)));
      expect(study.solutions > 0).toBe(study.answer >= 0);
    }
  }
});
