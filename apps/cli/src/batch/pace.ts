import { SLICE_MS, type Slice } from './slice';

/** A case quicker than this costs less to solve than to send to a thread. */
const WORTH_SENDING_MS = 0.1;
/** Cases quicker than this, even before they are optimised, will never be worth sending. */
const NEVER_WORTH_SENDING_MS = 0.05;
/**
 * Until this much work is done, the solver is still being compiled. That keeps a second core busy
 * already, and the pace is several times slower than it will be.
 */
const WARM_UP_MS = 1000;
/** Each thread loads and compiles the solver anew. Less work than this does not repay that. */
const WORTH_STARTING_MS = 2000;
/** In the pace, a slice weighs this share of the next one, so that one pause does not decide it. */
const FADE = 0.5;

/** Watches how long the cases of a file take, to tell when threads would finish it sooner. */
export interface Pace {
  note(slice: Slice): void;
  /** How many cases make a slice's worth of work. */
  casesInSlice(): number;
  /** `waiting` cases have been read and not begun. More may follow. */
  favorsThreads(waiting: number): boolean;
  /** Whether the main thread would keep such cases, however many there are. */
  staysOnMainThread(): boolean;
}

export function createPace(): Pace {
  let busyMs = 0;
  let recentMs = 0;
  let recentCases = 0;
  let msPerCase = SLICE_MS;
  let hasStarted = false;
  return {
    note({ count, elapsedMs, slowNext }) {
      busyMs += elapsedMs;
      recentMs = FADE * recentMs + elapsedMs;
      recentCases = FADE * recentCases + Math.max(1, count);
      msPerCase = recentMs / recentCases;
      // A slow case gets a thread in any event, and where there is one there are usually more.
      hasStarted ||= slowNext;
    },
    casesInSlice: () => Math.ceil(SLICE_MS / msPerCase),
    staysOnMainThread: () => msPerCase < NEVER_WORTH_SENDING_MS,
    favorsThreads(waiting) {
      if (msPerCase < WORTH_SENDING_MS) return false;
      // The length of the input is not known, so it is taken to be at most half done.
      const aheadMs = Math.max(waiting * msPerCase, busyMs);
      return (hasStarted ||= busyMs > WARM_UP_MS && aheadMs > WORTH_STARTING_MS);
    },
  };
}
