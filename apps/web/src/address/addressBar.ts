// Safari throws after 100 writes to the history in 30 seconds, and other browsers drop them. So a
// burst of writes goes through at once, and after it only the latest, at a pace that is allowed.
const BURST = 30;
const PACE_MS = 500;

/** `push` makes a new entry for Back to return from; `replace` rewrites the current one. */
export type Write = 'push' | 'replace';

/** When the writes so far will have been paid for, at one in every `PACE_MS`. */
let paidAt = 0;
let waiting: { write: Write; timer: number } | undefined;

/** Drops the write that is waiting for its turn, if there is one. */
export function cancelWrite(): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
}

/** Shows `hash` in the address bar, as soon as the browser allows. */
export function writeAddress(hash: string, asked: Write): void {
  const write = waiting?.write === 'push' ? 'push' : asked;
  cancelWrite();
  if (hash === location.hash) return;
  const postpone = (ms: number): void => {
    waiting = { write, timer: window.setTimeout(() => writeAddress(hash, write), ms) };
  };

  const now = performance.now();
  const early = paidAt - BURST * PACE_MS - now;
  if (early > 0) {
    postpone(early);
    return;
  }
  paidAt = Math.max(paidAt, now) + PACE_MS;
  try {
    history[`${write}State`](null, '', hash);
  } catch {
    postpone(PACE_MS);
  }
}
