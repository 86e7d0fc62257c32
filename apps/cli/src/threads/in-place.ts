import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Puzzle } from '@puzzles/engine';
import { performerOf } from './jobs';
import type { Thread } from './protocol';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A busy main thread cannot run its signal handlers. Without them, a signal ends the process. */
function withoutSignalHandlers<T>(work: () => T): T {
  const handlers = SIGNALS.map((signal) => process.listeners(signal));
  for (const signal of SIGNALS) process.removeAllListeners(signal);
  try {
    return work();
  } finally {
    SIGNALS.forEach((signal, index) => handlers[index].forEach((each) => process.on(signal, each)));
  }
}

/** Stands in for a thread where none can be started, by doing its jobs on the main thread. */
export function workInPlace(puzzle: Puzzle): Thread {
  const perform = performerOf(puzzle, {});
  return {
    async run(order) {
      await nextTurn();
      return withoutSignalHandlers(() => perform(order));
    },
    abort: () => undefined,
  };
}
