import type { Puzzle } from '@puzzles/engine';
import { formatCount, plural } from '@puzzles/reporting';
import type { StressProgress } from '@puzzles/stress';
import { proxy } from 'comlink';
import { inWorker } from '../worker/pool';
import type { JudgeHost, Judgement, JudgeOptions } from './judge';
import { fileNameOf, type BrowserLanguage } from './languages';
import { printsOf, traceOf, type Print } from './prints';
import { createContestant, Refusal } from './runner/contestant';
import { PYTHON, SCRIPT } from './runner/thread';

export interface Submission extends JudgeOptions {
  language: BrowserLanguage;
  code: string;
}

/** How a test ended. `stoppedAt` is the line on which the failing case ran out of time. */
export type Ending = { prints?: Print[]; stoppedAt?: number } & (
  | Judgement
  | { kind: 'refused'; verdict: Refusal['verdict']; reason: string }
  | { kind: 'cancelled' }
  | { kind: 'pageDied' }
);

interface Watcher {
  signal: AbortSignal;
  report: (detail: string) => void;
  /** Told of a failure as soon as it is confirmed. The test goes on, to shrink and name it. */
  onFailure: (soFar: Ending) => void;
}

const PROGRESS_MS = 150;
/** How a loader refuses code that needs something of the judge's, which is no fault of the code. */
const LACKING = /^it (needs|uses|is written for) /;

function describeProgress({ phase, done, total }: StressProgress, slowCalls: number): string {
  if (phase === 'shrinking') return 'Looking for a smaller case that fails.';
  if (phase === 'diagnosing') return 'Looking for the mistake.';
  if (phase === 'profiling') return 'Looking where the time goes.';
  const slow = slowCalls > 0 ? `; ${plural(slowCalls, 'call')} ran out of time` : '';
  return `Case ${formatCount(done + 1)}${done < total ? ` of ${formatCount(total)}` : ''}${slow}`;
}

/**
 * Tests the user's code. One worker judges and another runs the code; the page stands between them,
 * so that it can end either. Throws if one of them cannot be loaded.
 */
export async function testSolution(
  puzzle: Puzzle,
  { language, code, ...options }: Submission,
  { signal, report, onFailure }: Watcher,
): Promise<Ending> {
  const runtime = language === 'python' ? PYTHON : SCRIPT;
  const source = { name: fileNameOf(language), text: code };
  let progress: StressProgress | undefined;
  const contestant = createContestant(puzzle, runtime, source, (bytes) => {
    // A later start follows a crash, and must not hide how far the test has come.
    if (!progress) report(`Starting ${runtime.title}: ${(bytes / 1e6).toFixed(1)} MB loaded`);
  });
  const withOutput = (ending: Ending): Ending => {
    const failure = ending.kind === 'judged' ? ending.result.failure : undefined;
    const failing = failure && traceOf(puzzle, contestant, failure.position);
    return {
      ...ending,
      stoppedAt: failing?.stoppedAt,
      prints: printsOf(puzzle, contestant, failing),
    };
  };

  let slowCalls = 0;
  let known: Ending = { kind: 'cancelled' };
  // A request may have been on its way when the judge was ended.
  const host: JudgeHost = {
    async call(position, limitMs) {
      signal.throwIfAborted();
      const attempt = await contestant.call(position, limitMs);
      if (attempt.kind === 'timeLimit') slowCalls++;
      return attempt;
    },
    profile(position, limitMs) {
      signal.throwIfAborted();
      return contestant.profile(position, limitMs);
    },
    restart: () => contestant.restart(),
    notes: () => [],
    onProgress: (latest) => (progress = latest),
    onFailure(result) {
      known = { kind: 'judged', result };
      if (!signal.aborted) onFailure(withOutput(known));
    },
  };
  // Cases can go by much faster than the page is worth drawing.
  const ticker = setInterval(() => {
    if (progress) report(describeProgress(progress, slowCalls));
  }, PROGRESS_MS);

  try {
    const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
    await Promise.race([contestant.start(), aborted]);
    report('Choosing the cases.');
    const judged = await inWorker<Judgement>(signal, (solver) =>
      solver.judge(puzzle.name, proxy(host), options),
    );
    known = judged ?? known;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { verdict, message: reason } = error;
    known = LACKING.test(reason)
      ? { kind: 'notRun', reason }
      : { kind: 'refused', verdict, reason };
  } finally {
    clearInterval(ticker);
    contestant.close();
  }
  return withOutput(known);
}
