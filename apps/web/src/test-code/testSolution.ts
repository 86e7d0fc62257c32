import type { Puzzle } from '@puzzles/engine';
import { formatCount, plural } from '@puzzles/reporting';
import type { StressProgress, StressResult } from '@puzzles/stress';
import { proxy } from 'comlink';
import { inWorker } from '../worker/pool';
import type { JudgeHost } from './judge';
import { fileNameOf, type BrowserLanguage } from './languages';
import { printsOf, traceOf, type Print } from './prints';
import { createContestant, Refusal } from './runner/contestant';
import { PYTHON, SCRIPT } from './runner/thread';

export interface Submission {
  language: BrowserLanguage;
  code: string;
  timeLimitMs: number;
}

/** How a test ended. `stoppedAt` is the line on which the failing case ran out of time. */
export type Ending = { prints?: Print[] } & (
  | { kind: 'judged'; result: StressResult; stoppedAt?: number }
  | { kind: 'refused'; verdict: Refusal['verdict']; reason: string }
  | { kind: 'cancelled' }
  | { kind: 'pageDied' }
);

const PROGRESS_MS = 150;

function describeProgress({ phase, done, total }: StressProgress, slowCalls: number): string {
  if (phase === 'shrinking') return 'A case fails. Looking for a smaller one.';
  if (phase === 'diagnosing') return 'A case fails. Looking for the mistake.';
  const slow = slowCalls > 0 ? `; ${plural(slowCalls, 'call')} ran out of time` : '';
  return `Case ${formatCount(done + 1)} of ${formatCount(total)}${slow}`;
}

/**
 * Tests the user's code. One worker judges and another runs the code; the page stands between them,
 * so that it can end either. Throws if one of them cannot be loaded.
 */
export async function testSolution(
  puzzle: Puzzle,
  { language, code, timeLimitMs }: Submission,
  signal: AbortSignal,
  report: (detail: string) => void,
): Promise<Ending> {
  const runtime = language === 'python' ? PYTHON : SCRIPT;
  const source = { name: fileNameOf(language), text: code };
  let progress: StressProgress | undefined;
  const contestant = createContestant(puzzle, runtime, source, (bytes) => {
    // A later start follows a crash, and must not hide how far the test has come.
    if (!progress) report(`Starting ${runtime.title}: ${(bytes / 1e6).toFixed(1)} MB loaded`);
  });
  let slowCalls = 0;
  const host: JudgeHost = {
    async call(position, limitMs) {
      // A request may have been on its way when the judge was ended.
      signal.throwIfAborted();
      const attempt = await contestant.call(position, limitMs);
      if (attempt.kind === 'timeLimit') slowCalls++;
      return attempt;
    },
    restart: () => contestant.restart(),
    report: (latest) => (progress = latest),
  };
  // Cases can go by much faster than the page is worth drawing.
  const ticker = setInterval(() => {
    if (progress) report(describeProgress(progress, slowCalls));
  }, PROGRESS_MS);

  try {
    const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
    await Promise.race([contestant.start(), aborted]);
    const result = await inWorker(signal, (solver) =>
      solver.judge(puzzle.name, proxy(host), timeLimitMs),
    );
    // A call that is still running gives up its output when it is ended.
    contestant.restart();
    const failing = result?.failure && traceOf(puzzle, contestant, result.failure.position);
    const prints = printsOf(puzzle, contestant, failing);
    if (!result) return { kind: 'cancelled', prints };
    return { kind: 'judged', result, stoppedAt: failing?.stoppedAt, prints };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const prints = printsOf(puzzle, contestant);
    return { kind: 'refused', verdict: error.verdict, reason: error.message, prints };
  } finally {
    clearInterval(ticker);
    contestant.restart();
  }
}
