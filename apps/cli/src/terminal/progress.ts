import { formatCount, plural } from '@puzzles/reporting';
import { showStatus } from './print';

/** How far a long job has come. */
export interface Advance {
  /** How many of `unit` are done. */
  done: number;
  unit: string;
  /** The share of the job that is done, where that is known. */
  share?: number;
  note?: string;
}

const FIRST_AFTER_MS = 300;
const EVERY_MS = 100;
const BAR_WIDTH = 20;

function clock(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function lineOf({ done, unit, share, note }: Advance, seconds: number): string {
  const rate = done / seconds;
  const parts = [plural(done, unit), `${rate < 10 ? rate.toFixed(1) : formatCount(rate)}/s`];
  if (share === undefined) return [...parts, clock(seconds), note].filter(Boolean).join('  ');
  const filled = Math.min(1, share);
  const bar = '#'.repeat(Math.floor(filled * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  const left = filled > 0 && `${clock((seconds * (1 - filled)) / filled)} left`;
  return [`[${bar}]`, ...parts, left, note].filter(Boolean).join('  ');
}

/** Runs `work`, and while it lasts draws a bar on stderr, if that is a terminal. */
export async function withProgress<T>(
  advance: (elapsedMs: number) => Advance,
  work: () => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work();
  const start = performance.now();
  const timer = setInterval(() => {
    const elapsedMs = performance.now() - start;
    if (elapsedMs < FIRST_AFTER_MS) return;
    // A line that wraps could not be erased.
    const width = (process.stderr.columns || 80) - 1;
    showStatus(lineOf(advance(elapsedMs), elapsedMs / 1000).slice(0, width));
  }, EVERY_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (performance.now() - start >= FIRST_AFTER_MS) showStatus('');
  }
}
