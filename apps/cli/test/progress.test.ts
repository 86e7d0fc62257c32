import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { showStatus } from '../src/terminal/print';
import { withProgress } from '../src/terminal/progress';

vi.mock('../src/terminal/print');

const { isTTY, columns } = process.stderr;
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
  vi.mocked(showStatus).mockClear();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  Object.assign(process.stderr, { isTTY, columns });
});

/** Every line that is shown while a job runs for `ms`. An empty line erases the bar. */
async function shown(advance, ms, terminal = {}) {
  Object.assign(process.stderr, { isTTY: true, columns: 80, ...terminal });
  const job = withProgress(
    () => advance,
    () => new Promise((resolve) => setTimeout(resolve, ms + 1)),
  );
  await vi.advanceTimersByTimeAsync(ms + 500);
  await job;
  return vi.mocked(showStatus).mock.calls.flat();
}

const QUARTER = { done: 5000, unit: 'case', share: 0.25 };

test('the bar shows the share, the rate and the time left, and is erased at the end', async () => {
  expect((await shown(QUARTER, 2000)).slice(-2)).toEqual([
    '[#####---------------]  5,000 cases  2,500/s  0:06 left',
    '',
  ]);
});

test('a job of unknown length shows the time so far', async () => {
  const lines = await shown({ done: 1, unit: 'node', note: 'answer >=2' }, 61_000);
  expect(lines.at(-2)).toBe('1 node  0.0/s  1:01  answer >=2');
});

test('a quick job draws nothing', async () => {
  expect(await shown(QUARTER, 250)).toEqual([]);
});

test('the line never wraps', async () => {
  expect((await shown(QUARTER, 1000, { columns: 30 })).at(-2)).toHaveLength(29);
});

test('a pipe gets no bar', async () => {
  expect(await shown(QUARTER, 1000, { isTTY: false })).toEqual([]);
});
