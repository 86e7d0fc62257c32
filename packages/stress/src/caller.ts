import { abortable } from './abort';
import { NotRun, type Attempt, type Call, type Case, type Contestant } from './contestant';

/** Calls a contestant, and remembers what its present process has been through. */
export interface Caller {
  readonly timeLimitMs: number;
  call(next: Case): Promise<TimedCall>;
  /** Makes the calls `earlier` and then `next` in a fresh process. */
  callFresh(next: Case, earlier?: readonly Case[]): Promise<TimedCall>;
  /** What the solution last did with this very case, if that is still remembered. */
  recall(earlier: Case): Attempt | undefined;
}

export interface TimedCall extends Call {
  elapsedMs: number;
  /** The calls that the same process had answered before, oldest first. */
  earlier(): Call[];
}

/** A process is restarted after this many calls, so that any failure can be replayed. */
const MOST_CALLS = 10_000;

export function createCaller(
  contestant: Contestant,
  timeLimitMs: number,
  signal: AbortSignal | undefined,
): Caller {
  let history: Call[] = [];
  const attempts = new Map<unknown, Attempt>();

  async function restart(): Promise<void> {
    history = [];
    await abortable(signal, async () => contestant.restart());
  }

  async function call({ position, expected }: Case): Promise<TimedCall> {
    if (history.length >= MOST_CALLS) await restart();
    const began = performance.now();
    const attempt = await abortable(signal, () => contestant.call(position, timeLimitMs));
    if (attempt.kind === 'notRun') throw new NotRun(attempt.reason);
    const ownMs = attempt.kind === 'answer' ? attempt.elapsedMs : undefined;
    const elapsedMs = ownMs ?? performance.now() - began;
    if (attempts.size < MOST_CALLS) attempts.set(position, attempt);
    const calls = history;
    const count = calls.length;
    if (attempt.kind === 'answer') calls.push({ position, expected, attempt });
    else await restart();
    return { position, expected, attempt, elapsedMs, earlier: () => calls.slice(0, count) };
  }

  async function callFresh(next: Case, earlier: readonly Case[] = []): Promise<TimedCall> {
    if (history.length > 0) await restart();
    for (const each of earlier) await call(each);
    return call(next);
  }

  return { timeLimitMs, call, callFresh, recall: ({ position }) => attempts.get(position) };
}
