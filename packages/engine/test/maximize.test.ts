import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, InputError, maximize } from '../src';
import { smallLimits } from './forms';
import { graphs, problemOf } from './graphs';

const seeded = { seed: 546, numRuns: 1000 };

/** Graphs whose edges earn rewards of either sign, with goals or without, and often a bound. */
const cases = (acyclic) =>
  fc
    .record({
      graph: graphs({ acyclic }),
      rewards: fc.array(fc.constantFrom(-Infinity, -4, -1, 0, 0.5, 1, 2, 3, 5, 9), {
        minLength: 36,
        maxLength: 36,
      }),
      hasGoal: fc.boolean(),
      slacks: fc.option(
        fc.array(fc.constantFrom(0, 0, 1, 3, 8, Infinity), { minLength: 9, maxLength: 9 }),
        { freq: 3 },
      ),
    })
    .map(({ graph, rewards, hasGoal, slacks }) => {
      const { start, moves, apply, key, isGoal } = problemOf(graph);
      const reward = (_, edge) => rewards[edge.id];
      const problem = { start, moves, apply, key, reward, isGoal: hasGoal ? isGoal : undefined };
      if (!slacks || !acyclic) return problem;
      const bound = (state) => {
        const rest = exhaustive(problem, state);
        const slack = slacks[state.node];
        return rest === -Infinity && slack > 0 ? slack : rest + slack;
      };
      return { ...problem, bound };
    });

const legalMoves = (problem, state) =>
  [...problem.moves(state)].filter((move) => problem.reward(state, move) > -Infinity);

const mayEnd = (problem, state) =>
  problem.isGoal?.(state) ?? legalMoves(problem, state).length === 0;

/** The greatest reward, by trying every path. */
function exhaustive(problem, state = problem.start) {
  const totals = legalMoves(problem, state).map(
    (move) => problem.reward(state, move) + exhaustive(problem, problem.apply(state, move)),
  );
  return Math.max(mayEnd(problem, state) ? 0 : -Infinity, ...totals);
}

/** What `moves` earn if they are legal and end where a path may, or else NaN. */
function earnings(problem, moves) {
  let [state, total] = [problem.start, 0];
  for (const move of moves) {
    if (!legalMoves(problem, state).includes(move)) return NaN;
    total += problem.reward(state, move);
    state = problem.apply(state, move);
  }
  return mayEnd(problem, state) ? total : NaN;
}

function expectHonest(problem, result) {
  const most = exhaustive(problem);
  const path = result.status === 'solved' ? result : result.best;
  if (path) expect(earnings(problem, path.moves)).toBe(path.value);
  if (result.status === 'stopped') expect(result.upperBound).toBeGreaterThanOrEqual(most);
  else expect(result.value ?? -Infinity).toBe(most);
}

/** The numbers from 0 to `end`, where each step earns 1. */
const chain = (end) => ({
  start: 0,
  moves: (at) => (at < end ? [1] : []),
  apply: (at, step) => at + step,
  reward: () => 1,
});

/** A knapsack. A state is the next item and the room left, and a move takes that item or not. */
function knapsack(seed, count, room) {
  const random = createRandom(seed);
  const items = Array.from({ length: count }, () => [random.integer(1, 9), random.integer(1, 30)]);
  return {
    start: [0, room],
    moves: ([item, left]) => (item === count ? [] : items[item][0] <= left ? [1, 0] : [0]),
    apply: ([item, left], takes) => [item + 1, left - takes * items[item][0]],
    reward: ([item], takes) => takes * items[item][1],
    bound: ([item, left]) =>
      items.slice(item).reduce((sum, [size, worth]) => sum + (size <= left ? worth : 0), 0),
  };
}

test('agrees with exhaustive search, and with no bound expands no state twice', () => {
  fc.assert(
    fc.property(cases(true), (problem) => {
      const result = maximize(problem);
      expect(result.status).not.toBe('stopped');
      expectHonest(problem, result);
      if (!problem.bound) expect(result.stats.expanded).toBe(result.stats.stored);
    }),
    seeded,
  );
});

test('stays true under any limit, and keeps to it', () => {
  fc.assert(
    fc.property(cases(true), smallLimits, (problem, limits) => {
      const { maxNodes = Infinity, maxStates = Infinity, maxDepth = Infinity } = limits;
      const result = maximize(problem, limits);
      expectHonest(problem, result);
      if (result.status === 'stopped') expect(Object.keys(limits)).toContain(result.reason);
      expect(result.stats.expanded).toBeLessThanOrEqual(maxNodes);
      expect(result.stats.stored).toBeLessThanOrEqual(maxStates);
      expect((result.best ?? result).moves?.length ?? 0).toBeLessThanOrEqual(maxDepth);
    }),
    seeded,
  );
});

test('is exact where a bound leaves states unfinished and richer paths come back to them', () => {
  let timesAgain = 0;
  for (let seed = 0; seed < 40; seed++) {
    const problem = knapsack(seed, 10, 20);
    const expanded = [];
    const moves = (state) => (expanded.push(state.join()), problem.moves(state));
    const result = maximize({ ...problem, moves });
    expectHonest(problem, result);
    timesAgain += result.stats.expanded - new Set(expanded).size;
  }
  expect(timesAgain).toBeGreaterThan(50);
});

test('follows one path, and no endless list, under an exact bound', () => {
  function* moves(at) {
    for (let step = 1; at < 50; step++) yield step;
  }
  const { value, stats } = maximize({ ...chain(50), moves, bound: (at) => 50 - at });
  expect([value, stats.generated]).toEqual([50, 50]);
});

describe('does not try every path of a grid', () => {
  const grid = {
    start: [0, 0],
    moves: (at) => [0, 1].filter((axis) => at[axis] < 40),
    apply: (at, axis) => at.with(axis, at[axis] + 1),
    reward: ([x], axis) => axis * (40 - x),
  };

  test('that maxDepth cuts', () => {
    const result = maximize(grid, { maxDepth: 70, maxNodes: 41 ** 2 });
    expect(result).toMatchObject({ reason: 'maxDepth', upperBound: Infinity });
  });

  test('whose paths differ only by rounding', () => {
    const reward = (_, axis) => [0.1, 0.7][axis];
    const bound = ([x, y]) => (40 - x) * 0.1 + (40 - y) * 0.7;
    expect(maximize({ ...grid, reward, bound }, { maxNodes: 50_000 }).value).toBeCloseTo(32, 9);
  });
});

test('follows a path of 200,000 moves', () => {
  expect(maximize(chain(200_000)).moves).toHaveLength(200_000);
});

test('names moves that are legal in the real states, where a key merges mirror images', () => {
  const problem = {
    start: 0,
    moves: (at) => (Math.abs(at) < 3 ? [at < 0 ? -1 : 1, ...(at === 0 ? [-1] : [])] : []),
    apply: (at, step) => at + step,
    reward: (at, step) => (at === 0 ? -step : 1),
    key: Math.abs,
  };
  expect(maximize(problem)).toMatchObject({ value: 3, moves: [-1, -1, -1] });
});

describe('a cycle', () => {
  test('is refused exactly if there is one, and the one shown is real', () => {
    const hasCycle = (problem, state, path) =>
      path.includes(state.node) ||
      legalMoves(problem, state).some(({ to }) =>
        hasCycle(problem, { node: to }, [...path, state.node]),
      );
    fc.assert(
      fc.property(cases(false), (problem) => {
        if (!hasCycle(problem, problem.start, [])) return expectHonest(problem, maximize(problem));
        let message;
        try {
          maximize(problem);
        } catch (error) {
          message = error.message;
        }
        const nodes = [...message.matchAll(/node:(\d)/g)].map(([, node]) => Number(node));
        expect(nodes.at(-1)).toBe(nodes[0]);
        for (const [step, node] of nodes.slice(0, -1).entries())
          expect(legalMoves(problem, { node }).map(({ to }) => to)).toContain(nodes[step + 1]);
      }),
      { ...seeded, numRuns: 200 },
    );
  });

  test('is shown by its ends if it is long', () => {
    const ring = { ...chain(Infinity), apply: (at) => (at === 99 ? 10 : at + 1) };
    expect(() => maximize(ring)).toThrow(
      'of 90 moves: 10 -> 11 -> 12 -> 13 -> ... -> 97 -> 98 -> 99 -> 10;',
    );
  });
});

test.each([
  ['timeLimit', { timeLimitMs: 0 }],
  ['aborted', { signal: AbortSignal.abort() }],
  ['maxStates', { maxStates: 9 }],
])('stops an endless search at %s with its best path, and closes its lists', (reason, limits) => {
  let open = 0;
  function* moves() {
    open++;
    try {
      for (;;) yield 1;
    } finally {
      open--;
    }
  }
  const result = maximize({ ...chain(), moves, isGoal: () => true }, limits);
  expect(result).toMatchObject({ status: 'stopped', reason, upperBound: Infinity });
  expect([result.best.value, open]).toEqual([result.stats.stored - 1, 0]);
});

test('reports both bounds as it goes', () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => (reports.push(progress), controller.abort());
  const problem = { ...chain(1e6), isGoal: () => true, bound: (at) => 1e6 - at };
  const { best } = maximize(problem, { onProgress, signal: controller.signal });
  expect(reports).toMatchObject([{ lowerBound: best.value, upperBound: 1e6 }]);
});

test.each([
  [{ reward: undefined }, /reward must be a function/],
  [{ reward: () => NaN }, /reward\(\) returned NaN/],
  [{ reward: () => Infinity }, /reward\(\) returned Infinity/],
  [{ reward: async () => 1 }, /reward\(\) gives a promise/],
  [{ reward: () => 1e308 }, /add up to more than a number can hold/],
  [{ reward: () => -1e308 }, /add up to more than a number can hold/],
  [{ bound: 5 }, /bound must be a function/],
  [{ bound: () => undefined }, /bound\(\) returned undefined/],
  [{ moves: () => 1 }, /moves\(\) returned 1/],
  [{ apply: () => undefined }, /make apply\(\) return the next state/],
  [{ undo() {} }, /cannot work in place/],
  [{ starts: [0, 1] }, /takes one start/],
])('refuses %o', (change, message) => {
  const attempt = () => maximize({ ...chain(3), ...change });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test('solves LeetCode 546 by intervals, as the reference says, as a search over whole rows does', () => {
  function byIntervals(boxes) {
    const known = new Map();
    function most(from, to) {
      const name = `${from} ${to}`;
      if (!known.has(name)) {
        const problem = {
          start: [from, 1],
          moves([at]) {
            const equal = [];
            for (let next = at; next < to; next++) if (boxes[next] === boxes[at]) equal.push(next);
            return equal[1] === at + 1 ? [at + 1] : equal; // Equal neighbours always join.
          },
          apply: ([at, count], next) => (next === at ? [at + 1, 1] : [next, count + 1]),
          reward: ([at, count], next) => (next === at ? count ** 2 : most(at + 1, next)),
        };
        known.set(name, maximize(problem).value);
      }
      return known.get(name);
    }
    return most(0, boxes.length);
  }
  const byRows = (boxes) =>
    maximize({
      start: boxes.join(''),
      moves: (row) => row.matchAll(/(.)\1*/g),
      apply: (row, { index, 0: run }) => row.slice(0, index) + row.slice(index + run.length),
      reward: (_, [run]) => run.length ** 2,
    }).value;

  expect(byIntervals([1, 3, 2, 2, 2, 3, 4, 3, 1])).toBe(23);
  fc.assert(
    fc.property(fc.array(fc.nat(2), { maxLength: 12, size: 'max' }), (boxes) => {
      expect(byIntervals(boxes)).toBe(byRows(boxes));
    }),
    { ...seeded, numRuns: 60 },
  );
});
