import { abortable } from './abort';
import { NotRun, type Attempt, type Call, type Case, type Contestant } from './contestant';
import type { Profile } from './contestant';
import type { Turns } from './turns';

/** Calls a contestant, and remembers what its present process has been through. */
export interface Caller {
  readonly timeLimitMs: number;
  /** Whether other solutions run meanwhile, and may slow this one. */
  readonly isCrowded: boolean;
  /** `limitMs` may shorten the time limit. */
  call(next: Case, limitMs?: number): Promise<TimedCall>;
  /** Makes the calls `earlier` and then `next` in a fresh process. */
  callFresh(next: Case, earlier?: readonly Case[]): Promise<TimedCall>;
  profile(position: unknown, limitMs: number): Promise<Profile | undefined>;
  /** Keeps all other solutions waiting while `work` makes its calls. */
  alone<T>(work: () => Promise<T>): Promise<T>;
  /** What the solution last did with this very case, if that is still remembered. */
  recall(earlier: Case): Attempt | undefined;
  /** The milliseconds since the run began, less those spent waiting for other solutions. */
  now(): number;
}

export interface TimedCall extends Call {
  elapsedMs: number;
  /** The calls that the same process had answered before, oldest first. */
  earlier(): Call[];
}

export interface CallerOptions {
  timeLimitMs: number;
  processPerCase: boolean;
  signal?: AbortSignal;
  turns?: Turns;
}

/** A process is restarted after this many calls, so that any failure can be replayed. */
const MOST_CALLS = 10_000;

export function createCaller(contestant: Contestant, options: CallerOptions): Caller {
  const { timeLimitMs, signal, turns } = options;
  const callsPerProcess = options.processPerCase ? 1 : MOST_CALLS;
  const attempts = new Map<unknown, Attempt>();
  let history: Call[] = [];
  let origin = performance.now();
  let hasTurn = false;

  function inTurn<T>(kind: keyof Turns, work: () => Promise<T>): Promise<T> {
    if (!turns || hasTurn) return abortable(signal, work);
    const asked = performance.now();
    return turns[kind](() => {
      origin += performance.now() - asked;
      hasTurn = true;
      return abortable(signal, work).finally(() => (hasTurn = false));
    });
  }

  async function restart(): Promise<void> {
    history = [];
    await abortable(signal, async () => contestant.restart());
  }

  async function timed(position: unknown, limitMs: number): Promise<[Attempt, number]> {
    const began = performance.now();
    const outcome = await contestant.call(position, limitMs);
    if (outcome.kind === 'notRun') throw new NotRun(outcome.reason);
    const ownMs = outcome.kind === 'answer' ? outcome.elapsedMs : undefined;
    return [outcome, ownMs ?? performance.now() - began];
  }

  async function call({ position, expected }: Case, wantedMs = timeLimitMs): Promise<TimedCall> {
    if (history.length >= callsPerProcess) await restart();
    const limitMs = Math.min(wantedMs, timeLimitMs);
    const [attempt, elapsedMs] = await inTurn('shared', () => timed(position, limitMs));
    const wasCutOff = attempt.kind === 'timeLimit' && limitMs < timeLimitMs;
    if (!wasCutOff && attempts.size < MOST_CALLS) attempts.set(position, attempt);
    const calls = history;
    const count = calls.length;
    if (attempt.kind === 'answer') calls.push({ position, expected, attempt });
    else await restart();
    return { position, expected, attempt, elapsedMs, earlier: () => calls.slice(0, count) };
  }

  return {
    timeLimitMs,
    isCrowded: turns !== undefined,
    call,
    async callFresh(next, earlier = []) {
      if (history.length > 0) await restart();
      for (const each of earlier) await call(each);
      return call(next);
    },
    async profile(position, limitMs) {
      const profile = await inTurn('shared', async () => contestant.profile?.(position, limitMs));
      await restart();
      return profile;
    },
    alone: (work) => inTurn('alone', work),
    recall: ({ position }) => attempts.get(position),
    now: () => performance.now() - origin,
  };
}
