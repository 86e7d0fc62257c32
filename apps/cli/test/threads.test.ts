import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { capacityFor } from '../src/threads/capacity';
import { CLASSIC, ENDLESS_CASE, MAIN, objects, run } from './program';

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

test.each([
  [Infinity, 8],
  [500, 1],
  [1200, 1],
  [4200, 4],
  // One WebAssembly memory would take 10,240 MiB of this.
  [11_500, 1],
  [200_000, 8],
])('%d MiB of address space hold %d of 8 threads', (free, threads) => {
  expect(capacityFor(8, free).threads).toBe(threads);
});

test('too little address space for one thread is refused', () => {
  expect(() => capacityFor(1, 100)).toThrow('ulimit -v');
});

/** The address space of an idle Node, in KiB. It is 0.7 GB in version 20, and 1.3 GB in 26. */
function sizeOfNode() {
  const script = "require('node:fs').readFileSync('/proc/self/status', 'utf8')";
  const { stdout } = spawnSync(process.execPath, ['-p', script], { encoding: 'utf8' });
  return Number(/VmSize:\s+(\d+)/.exec(stdout)?.[1]);
}

// The second limit leaves room for Node itself, and for one small thread.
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
