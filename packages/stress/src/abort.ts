/** Unwinds an aborted run from wherever it is waiting. `runStress` catches it. */
export class Aborted extends Error {}

/** What `start` gives, unless `signal` aborts first: then it throws `Aborted`, and the work goes on. */
export function abortable<T>(signal: AbortSignal | undefined, start: () => Promise<T>): Promise<T> {
  if (!signal) return start();
  if (signal.aborted) return Promise.reject(new Aborted());
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Aborted());
    signal.addEventListener('abort', giveUp, { once: true });
    start()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', giveUp));
  });
}
