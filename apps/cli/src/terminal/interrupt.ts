import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import { leave } from '../exit';

/** How long a command has to finish after a signal. */
const GRACE_MS = 3000;
/** npm passes on the Ctrl-C that the terminal has already sent, so one key press may come twice. */
const ECHO_MS = 500;

type Listener = (signal: NodeJS.Signals) => unknown;

/** Calls `heed` on Ctrl-C, SIGTERM or SIGHUP, and `giveUp` a little later or on a second one. */
export function onInterrupt(heed: Listener, giveUp: Listener): void {
  let firstAt = Infinity;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      heed(signal);
      if (performance.now() - firstAt > ECHO_MS) giveUp(signal);
      firstAt = Math.min(firstAt, performance.now());
      setTimeout(giveUp, GRACE_MS, signal);
    });
  }
}

let watched: AbortSignal | undefined;

/**
 * Aborts on Ctrl-C, SIGTERM or SIGHUP, and sets the exit code, so that the command can keep what it
 * has. Until this is called, and on a second Ctrl-C, the process ends at once.
 */
export function watchInterrupt(): AbortSignal {
  if (watched) return watched;
  const controller = new AbortController();
  watched = controller.signal;
  setMaxListeners(0, watched);
  onInterrupt((signal) => {
    if (!controller.signal.aborted) process.exitCode = 128 + constants.signals[signal];
    controller.abort();
  }, leave);
  return watched;
}
