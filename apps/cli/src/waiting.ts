/** `setTimeout` fires at once for a longer delay. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Calls `act` after `ms`, which may be `Infinity`. Gives a function that calls it off. */
export function after(ms: number, act: () => void): () => void {
  if (ms > LONGEST_DELAY_MS) return () => undefined;
  // After a busy spell, timers run before the messages that came in time. Those get their turn first.
  let turn: NodeJS.Immediate | undefined;
  const timer = setTimeout(() => (turn = setImmediate(act)), ms);
  return () => {
    clearTimeout(timer);
    clearImmediate(turn);
  };
}

/** What `work` gives, or undefined after `ms`, which may be `Infinity`. The work goes on. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const callOff = after(ms, () => resolve(undefined));
    work.then(resolve, reject).finally(callOff);
  });
}

/** What `work` gives, or undefined as soon as `signal` aborts. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}
