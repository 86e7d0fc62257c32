// Faults that search libraries are known for. A frontier that is scanned and a search past 2^24
// states are matters of time and memory, so the benchmark has those.
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  ALGORITHMS,
  DEFAULT_MAX_STATES,
  distances,
  InputError,
  search,
  searchAll,
  searchAnytime,
  searchAsync,
} from '../src';
import { countsMoves, fromEdges, line, tree } from './graphs';

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test.each([
    ['maxNodes', { maxNodes: 5 }],
    ['maxDepth', { maxDepth: 5 }],
    ['maxStates', { maxStates: 5 }],
    ['timeLimit', { timeLimitMs: 5 }],
    ['aborted', { signal: AbortSignal.abort() }],
  ])('reports %s as a stop, not as "no path"', (reason, limit) => {
    expect(search(tree, { algorithm, ...limit })).toMatchObject({ status: 'stopped', reason });
  });

  test('solves a start that is a goal, whatever the limits', () => {
    const result = search(line(0), { algorithm, maxNodes: 0, maxDepth: 0, timeLimitMs: 0 });
    expect(result).toMatchObject({ status: 'solved', cost: 0, moves: [] });
  });

  test('finds a goal at exactly maxDepth', () => {
    expect(search(line(4), { algorithm, maxDepth: 4 })).toMatchObject({
      status: 'solved',
      cost: 4,
    });
    expect(search(line(4), { algorithm, maxDepth: 3 })).toMatchObject({
      status: 'stopped',
      lowerBound: 4,
    });
  });

  test('stops inside an endless list of moves', () => {
    function* moves() {
      for (;;) yield 0;
    }
    expect(search({ ...line(1), moves }, { algorithm, timeLimitMs: 5 }).reason).toBe('timeLimit');
  });

  test('can be aborted from onProgress', () => {
    const controller = new AbortController();
    const result = search(tree, {
      algorithm,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    expect(result.reason).toBe('aborted');
  });

  test('lets timers run while it searches', async () => {
    const result = await searchAsync(line(-1), { algorithm, signal: AbortSignal.timeout(1) });
    expect(result.reason).toBe('aborted');
  });

  test('gives the same moves each time, in either form', async () => {
    const grid = {
      ...line(505),
      moves: (at) => [1, 100].filter((step) => at % 100 < 6 && at + step < 600),
    };
    const { moves } = search(grid, { algorithm });
    expect(moves).toHaveLength(10);
    expect((await searchAsync(grid, { algorithm })).moves).toEqual(moves);
  });
});

// `iddfs` is left out: it would make 200,000 passes, on the same code as `idastar`.
test.each(ALGORITHMS.filter((name) => name !== 'iddfs'))(
  '%s follows a path of 200,000 moves',
  (algorithm) => {
    const problem = { ...line(200_000), heuristic: (state) => 200_000 - state };
    expect(search(problem, { algorithm }).moves).toHaveLength(200_000);
  },
);

describe.each(ALGORITHMS.filter((name) => !countsMoves(name)))('%s', (algorithm) => {
  const solve = (edges, bounds) => search(fromEdges(edges, bounds), { algorithm });

  test('is exact under an inconsistent heuristic', () => {
    expect(solve('SB3 SA1 AB1 BG5', { A: 6 }).cost).toBe(7);
  });

  test('gets out of a zero-cost cycle', () => {
    expect(solve('SA0 AS0 AA0').status).toBe('unsolvable');
    expect(solve('SA0 AS0 AA0 AG2').cost).toBe(2);
  });

  test('names the cheapest of parallel moves', () => {
    expect(solve('SG3 SG1 SG2').moves).toEqual(['SG1']);
  });

  test('does not write off a state that first failed only because of the path to it', () => {
    expect(solve('SA9 AB1 BA1 AG1 SB1').cost).toBe(3);
  });

  test('treats an infinite cost as no move, and never applies it', () => {
    const apply = (_, edge) => (edge === 'SG2' ? 'G' : expect.unreachable());
    expect(search({ ...fromEdges('SGInfinity SG2'), apply }, { algorithm }).cost).toBe(2);
    expect(solve('SGInfinity').status).toBe('unsolvable');
  });

  test('keeps to maxDepth when a state on the best path is later reached by a longer one', () => {
    const result = search(fromEdges('SX3 SA1 AX1 XG5', { A: 5 }), { algorithm, maxDepth: 2 });
    expect(result).toMatchObject({ status: 'stopped', lowerBound: 7 });
    expect(result.best?.moves.length ?? 0).toBeLessThanOrEqual(2);
  });

  test('names the moves of its best solution without reading an endless list to its end', () => {
    function* moves() {
      for (let step = 3; ; step++) yield step;
    }
    const controller = new AbortController();
    const options = { algorithm, signal: controller.signal, onProgress: () => controller.abort() };
    const problem = {
      ...line(3),
      moves,
      cost: (_, step) => step,
      heuristic: (at) => (at === 0 ? 3 : 0),
    };
    const result = search(problem, options);
    expect((result.best ?? result).moves).toEqual([3]);
  });

  test('reports the best solution so far when stopped', () => {
    const best = { cost: 9, moves: ['SG9'] };
    const given = algorithm === 'idastar' ? best : undefined;
    const result = search(fromEdges('SG9 SA1 AB1 BG1'), { algorithm, maxNodes: 2, best: given });
    expect(result).toMatchObject({ status: 'stopped', best });
  });
});

test.each(['dfs', 'idastar'])(
  '%s restores an in-place start wherever a callback throws',
  (algorithm) => {
    for (let events = 1; events < 60; events++) {
      const problem = {
        start: { sum: 0 },
        moves: ({ sum }) => (sum < 9 ? [1, 2] : []),
        apply: (state, step) => (state.sum += step),
        undo: (state, step) => (state.sum -= step),
        isGoal: () => false,
      };
      let left = events;
      const observer = () => {
        if (--left === 0) throw new Error('enough');
      };
      expect(() => search(problem, { algorithm, memo: 'none', observer })).toThrow('enough');
      expect(problem.start).toEqual({ sum: 0 });
    }
  },
);

test.each(['bfs', 'dfs'])('an endless %s ends under the default maxStates', (algorithm) => {
  expect(search(line(-1), { algorithm })).toMatchObject({
    status: 'stopped',
    reason: 'maxStates',
    stats: { stored: DEFAULT_MAX_STATES },
  });
});

const smallKey = (state) => (typeof state === 'string' ? state.charCodeAt(0) : Number(state));

const searches = [
  ...ALGORITHMS.map((name) => [
    name,
    (problem, limits) => search(problem, { algorithm: name, ...limits }),
  ]),
  [
    'dijkstra in a key range',
    (problem, limits) =>
      search(
        { key: smallKey, keyRange: 2 ** 20, ...problem },
        { algorithm: 'dijkstra', ...limits },
      ),
  ],
  ['searchAll', searchAll],
  ['searchAnytime', searchAnytime],
];

afterEach(() => vi.restoreAllMocks());

describe.each(searches)('%s', (name, solve) => {
  test.each(['isGoal', 'moves', 'apply', 'key'])('refuses a promise from %s', (member) => {
    for (const late of [async () => false, () => Promise.resolve(false)]) {
      const attempt = () => solve({ ...line(3), [member]: late });
      expect(attempt).toThrow(InputError);
      expect(attempt).toThrow(`${member}() gives a promise`);
    }
  });

  test('keeps to its time limit when callbacks turn slow after many quick ones', () => {
    let now = 0;
    let calls = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const apply = (state, bit) => {
      if (++calls > 20_000) now += 2;
      return tree.apply(state, bit) % 1_000_003n;
    };
    const { reason } = solve({ ...tree, apply }, { timeLimitMs: 200 });
    clock.mockRestore();
    expect(reason).toBe('timeLimit');
    expect(now).toBeLessThanOrEqual(220);
  });

  test.each(['throws', 'stops', 'solves'])('closes every list of moves when it %s', (end) => {
    let open = 0;
    function* moves() {
      open++;
      try {
        yield* [1, 2];
      } finally {
        open--;
      }
    }
    const isGoal = (state) => {
      if (end === 'throws' && state === 5) throw new Error('enough');
      return end === 'solves' && state >= 5;
    };
    const attempt = () => solve({ ...line(), moves, isGoal }, { maxNodes: 40 });
    if (end === 'throws') expect(attempt).toThrow('enough');
    else attempt();
    expect(open).toBe(0);
  });

  if (countsMoves(name)) return;
  test('never takes costs that overflow for a dead end', () => {
    const dear = { ...line(3), cost: () => 1e308 };
    expect(() => solve(dear)).toThrow(/add up to more than a number can hold/);
    expect(() => solve({ ...dear, heuristic: (at) => (at < 3 ? 1e308 : 0) })).toThrow(InputError);
    expect(solve(fromEdges('SA1e308 AB1e308 BG1 SG1.5e308')).cost).toBe(1.5e308);
  });
});

test('distances never takes costs that overflow for a dead end', () => {
  expect(() => distances(fromEdges('SA1e308 AB1e308'))).toThrow(/add up to more/);
});
