import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { createPace } from '../src/batch/pace';
import { capacityFor } from '../src/threads/capacity';
import { firstTry } from '../src/threads/first-try';
import { CLASSIC, ENDLESS_CASE, MAIN, objects, run } from './program';

test('a first try keeps no result of a solver that was told to stop', () => {
  const puzzle = {
    solve: (_, { signal }) => ({ status: 'solved', moves: [signal.aborted ? 'hasty' : 'usual'] }),
  };
  expect(firstTry(puzzle, {}, Infinity)('case')).toMatchObject({ moves: ['usual'] });
  expect(firstTry(puzzle, {}, -1)('case')).toBeUndefined();
});

test('batch gives the moves of solve, on any number of threads and whatever came before', async () => {
  const lines = [
    'WWYYRRWWRRGGBBGG BBWWY',
    'RRWWRRBBRR WB',
    'WWRRBBWW WRBRW',
    'RRYGGYYRRYYGGYRR GGBBB',
  ];
  const movesOf = async (args, input) => objects(await run(args, input)).map(({ moves }) => moves);
  const alone = [];
  for (const line of lines) alone.push(...(await movesOf(`zuma solve ${line} --json`)));
  expect(alone[0]).toHaveLength(4);

  const thereAndBack = (items) => [...items, ...items.toReversed()];
  for (const flags of ['', '--workers 2']) {
    const moves = await movesOf(`zuma batch --json ${flags}`, thereAndBack(lines).join('\n'));
    expect(moves).toEqual(thereAndBack(alone));
  }
});

describe('threads are favoured', () => {
  function after(slices, count, slowNext = false) {
    const pace = createPace();
    for (let slice = 0; slice < slices; slice++) pace.note({ count, elapsedMs: 20, slowNext });
    return pace;
  }

  test('not while the solver warms up, nor for a short job, nor for very quick cases', () => {
    expect(after(40, 5).favorsThreads(2000)).toBe(false);
    expect(after(60, 80).favorsThreads(1000)).toBe(false);
    expect(after(500, 5000).favorsThreads(5000)).toBe(false);
  });

  test('when much work lies ahead or behind, or a case has been slow', () => {
    expect(after(60, 2).favorsThreads(300)).toBe(true);
    expect(after(110, 80).favorsThreads(10)).toBe(true);
    expect(after(1, 0, true).favorsThreads(1)).toBe(true);
  });

  test('never for cases that are very quick from the start', () => {
    expect(after(1, 1000).staysOnMainThread()).toBe(true);
    expect(after(1, 20).staysOnMainThread()).toBe(false);
  });
});

test.each([
  [Infinity, 8],
  [500, 0],
  [1200, 1],
  [4200, 4],
  // One WebAssembly memory would take 10,240 MiB of this.
  [11_500, 1],
  [200_000, 8],
])('%d MiB of address space hold %d of 8 threads', (free, threads) => {
  expect(capacityFor(8, free).threads).toBe(threads);
});

/** The address space of an idle Node, in KiB. It is 0.7 GB in version 20, and 1.3 GB in 26. */
function sizeOfNode() {
  const script = "require('node:fs').readFileSync('/proc/self/status', 'utf8')";
  const { stdout } = spawnSync(process.execPath, ['-p', script], { encoding: 'utf8' });
  return Number(/VmSize:\s+(\d+)/.exec(stdout)?.[1]);
}

// The second limit leaves room for Node itself, and for no thread.
describe.runIf(process.platform === 'linux').each([2_000_000, sizeOfNode() + 550_000])(
  'under ulimit -v %d',
  (limit) => {
    function runLimited(args, input = '') {
      const script = `ulimit -c 0 && ulimit -v ${limit} && exec "$@"`;
      const words = ['-c', script, 'sh', process.execPath, MAIN, ...args.split(' ')];
      const { status, stdout } = spawnSync('sh', words, { input, encoding: 'utf8' });
      return [status, stdout];
    }

    test('batch finishes on fewer threads', () => {
      const input = 'WRRBBW RB\nWWRRBBWW WRBRW\n'.repeat(50);
      expect(runLimited('zuma batch --workers 8', input)).toEqual([0, '-1\n2\n'.repeat(50)]);
    });

    test('factoring does without WebAssembly, whose memory does not fit', () => {
      const goal = '225654891549473884475927300213';
      const line = `0 ${goal} -1 ${BigInt(goal) + 1n}`;
      expect(runLimited('cuberoll batch', line)).toEqual([0, '2\n']);
    });

    test('solve and generate work', () => {
      expect(runLimited(`zuma solve ${ENDLESS_CASE} ${CLASSIC} --time-limit 0.2`)[0]).toBe(3);
      expect(runLimited('cuberoll generate --count 1 --seed 1')).toEqual([
        0,
        expect.stringContaining('expected'),
      ]);
    });
  },
);
