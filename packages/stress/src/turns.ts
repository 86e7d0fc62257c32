/** Lets the runs of several solutions share a machine, and gives it to one of them when it must. */
export interface Turns {
  /** Does `work` beside that of the others. */
  shared<T>(work: () => Promise<T>): Promise<T>;
  /** Does `work` once all earlier work has ended, and starts no other until it ends. */
  alone<T>(work: () => Promise<T>): Promise<T>;
}

export function createTurns(): Turns {
  const unfinished = new Set<Promise<unknown>>();
  let lastAlone: Promise<unknown> = Promise.resolve();

  /** Gives a promise of the work's end, whether that is good or bad. */
  function track(work: Promise<unknown>): Promise<unknown> {
    const forget = (): boolean => unfinished.delete(ended);
    const ended: Promise<unknown> = work.then(forget, forget);
    unfinished.add(ended);
    return ended;
  }

  return {
    shared(work) {
      const result = lastAlone.then(work);
      void track(result);
      return result;
    },
    alone(work) {
      const result = Promise.all(unfinished).then(work);
      lastAlone = track(result);
      return result;
    },
  };
}
