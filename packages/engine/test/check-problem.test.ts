import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkProblem, search } from '../src';
import { forms, inForm } from './forms';
import { distances, graphs, line, problemOf } from './graphs';
import { korfsFirst } from './sliding-puzzle';

const seeded = { seed: 83, numRuns: 400 };
const kindsOf = (problem, limits) => checkProblem(problem, limits).faults.map(({ kind }) => kind);

/** The nodes that a search could meet: it never goes on from a goal. */
function reachable({ edges, goals }) {
  const nodes = new Set([0]);
  for (const node of nodes)
    for (const { from, to } of edges) if (from === node && !goals.includes(node)) nodes.add(to);
  return [...nodes];
}

test('finds no fault in a right problem of any form, and leaves its starts as they were', () => {
  fc.assert(
    fc.property(graphs(), forms({ inPlace: true }), fc.nat(12), (graph, form, maxNodes) => {
      const problem = inForm(graph, form);
      expect(checkProblem(problem)).toMatchObject({ faults: [], complete: true });
      expect(checkProblem(problem, { maxNodes }).faults).toEqual([]);
      const fresh = inForm(graph, form);
      expect([problem.start, problem.starts]).toEqual([fresh.start, fresh.starts]);
    }),
    seeded,
  );
});

test('reports a heuristic exactly if it is too high somewhere', () => {
  fc.assert(
    fc.property(graphs(), fc.nat(8), fc.constantFrom(1, 2, 4, Infinity), (graph, at, bound) => {
      const problem = { ...problemOf(graph), heuristic: ({ node }) => (node === at ? bound : 0) };
      const isTooHigh = reachable(graph).includes(at) && bound > distances(graph)[at];
      expect(kindsOf(problem)).toEqual(isTooHigh ? ['heuristic'] : []);
    }),
    seeded,
  );
});

test('passes no key that makes a search wrong', () => {
  let wrong = 0;
  fc.assert(
    fc.property(graphs(), fc.integer({ min: 2, max: 7 }), (graph, keys) => {
      const problem = { ...problemOf(graph), heuristic: undefined, key: ({ node }) => node % keys };
      if ((search(problem, { algorithm: 'dfs' }).cost ?? Infinity) === distances(graph)[0]) return;
      wrong++;
      expect(kindsOf(problem)).toEqual(['key']);
    }),
    seeded,
  );
  expect(wrong).toBeGreaterThan(20);
});

test('catches a tripled heuristic on a 15-puzzle, whose goal is 45 moves away', () => {
  const start = [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15]; // Korf's twelfth.
  const tripled = { ...korfsFirst, start, heuristic: (tiles) => 3 * korfsFirst.heuristic(tiles) };
  const { faults, complete } = checkProblem(tripled, { maxStates: 20_000 });
  expect([complete, faults.length]).toEqual([false, 1]);
  expect(faults[0].message).toMatch(/gives 3 for \[.*,15\], but a goal .* at cost 1/);
});

const plane = {
  start: { x: 0, y: 0 },
  moves: (at) => ['x', 'y'].filter((axis) => at[axis] < 12),
  apply: (at, axis) => ({ ...at, [axis]: at[axis] + 1 }),
  isGoal: ({ x, y }) => x === 12 && y === 12,
};
const inPlace = {
  start: { x: 0, y: 0 },
  apply: (at, axis) => void at[axis]++,
  undo: (at, axis) => void at[axis]--,
};

describe('names the fault, with a state', () => {
  const shared = {};
  const buffer = [];
  test.each([
    ['key', { key: ({ x, y }) => `${x}${y}` }, /\{x:11,y:0\} and \{x:1,y:10\} have the same key/],
    ['key', { key: ({ x }) => x }, /have the same key, but only the/],
    ['key', { key: ({ x, y }) => x * 2 ** 60 + y }, /key of \{x:1,y:0\} is .*past 2\^53/],
    ['key', { key: ({ x, y }) => 13 * x + y, keyRange: 144 }, /at \{x:12,y:0\}, .* key 156/],
    ['heuristic', { heuristic: () => 1 }, /1 for \{x:12,y:12\}, but that is a goal/],
    ['heuristic', { heuristic: ({ x }) => (x < 2 ? 0 : NaN) }, /at \{x:2,y:0\}, .* NaN/],
    ['mutation', { apply: inPlace.apply }, /apply\(\) changed the state \{x:0,y:0\} into \{x:1/],
    ['mutation', { moves: (at) => (at.x++, []) }, /moves\(\) changed the state/],
    ['mutation', { heuristic: (at) => 0 * at.y++ }, /heuristic\(\).* changed the state/],
    [
      'mutation',
      { apply: (at, axis) => Object.assign(shared, plane.apply(at, axis)) },
      /share a part/,
    ],
    [
      'mutation',
      { ...inPlace, moves: ({ x }) => Object.assign(buffer, x ? ['y', 'y'] : ['x', 'y']) },
      /list that moves\(\) gave/,
    ],
    [
      'undo',
      { ...inPlace, undo: (at) => void at.x-- },
      /move "y" left \{x:-1,y:1\}, not \{x:0,y:0\}/,
    ],
    ['undoes', { undoes: (move, last) => move !== last }, /says that "y" takes back "x"/],
    ['error', { cost: ({ y }) => 1 - y }, /at \{x:0,y:2\}, cost\(\) returned -1/],
    ['error', { moves: (at) => at.z.length }, /at \{x:0,y:0\}, the problem threw TypeError/],
  ])('%s: %#', (kind, change, message) => {
    const { faults } = checkProblem({ ...plane, ...change, start: { x: 0, y: 0 } });
    expect(faults).toEqual([{ kind, message: expect.stringMatching(message) }]);
  });

  test('a key that leaves out what matters only many moves later', () => {
    const fuelled = {
      start: { at: 0, fuel: 20 },
      successors: ({ at, fuel }) =>
        fuel > 0 && at < 9
          ? [1, 2].map((burn) => [{ at: at + 1, fuel: fuel - (at ? 2 : 4 * burn) }, 1])
          : [],
      key: ({ at }) => at,
    };
    expect(kindsOf(fuelled)).toEqual(['key']);
  });

  test('a property that an array gains only late', () => {
    const apply = ([n], move) =>
      n === 999 && move ? Object.assign([n], { won: true }) : [Math.min(n + 1, 999)];
    expect(kindsOf({ start: [0], moves: () => [0, 1], apply, isGoal: ({ won }) => won })).toEqual([
      'key',
    ]);
  });

  test('a shallow copy, in a state of a class with a Set', () => {
    class Tour {
      seen = new Set();
      self = this;
    }
    const apply = (tour, town) => Object.assign(new Tour(), { seen: tour.seen.add(town) });
    const problem = { start: new Tour(), moves: () => 'AB', apply, key: (tour) => tour.seen.size };
    expect(checkProblem(problem).faults[0].message).toMatch(
      /seen:Set\{\}.* into .*seen:Set\{"A"\}/,
    );
  });
});

test('accepts a key that merges mirror images, and a heuristic that is only rounded', () => {
  expect(kindsOf({ ...plane, key: ({ x, y }) => [x, y].sort().join() })).toEqual([]);
  const heuristic = ({ x, y }) => (24 - x - y) * 0.1;
  expect(kindsOf({ ...plane, cost: () => 0.1, heuristic })).toEqual([]);
});

test('says how far it looked', () => {
  expect(checkProblem(plane)).toMatchObject({
    complete: true,
    states: 169,
    goals: 1,
    summary: 'No fault in the whole space of 169 states.',
  });
  expect(checkProblem({ ...line(-1), heuristic: () => 5 }, { maxDepth: 3 })).toMatchObject({
    complete: false,
    reason: 'maxDepth',
    summary:
      'No fault in 4 states; then maxDepth ended the check. It met no goal, so the heuristic was not judged.',
  });
  expect(checkProblem({ ...plane, isGoal: undefined }).summary).toMatch(/None of them is a goal/);
  expect(checkProblem(line(-1))).toMatchObject({ complete: false, faults: [] });
  expect(checkProblem({ ...line(3), cost: () => -1 }).complete).toBe(false);
});
