import { constants } from 'node:os';

/** How long a command has to finish after a signal. */
const GRACE_MS = 3000;
/** npm passes on the Ctrl-C that the terminal has already sent, so one key press may come twice. */
const ECHO_MS = 500;

let watched: AbortSignal | undefined;

/**
 * Aborts on Ctrl-C, SIGTERM or SIGHUP, and sets the exit code, so that the command can keep what it
 * has. Until this is called, and on a second Ctrl-C, the process ends at once.
 */
export function watchInterrupt(): AbortSignal {
  if (watched) return watched;
  const controller = new AbortController();
  watched = controller.signal;
  let firstAt = Infinity;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      if (performance.now() - firstAt > ECHO_MS) process.exit();
      if (controller.signal.aborted) return;
      firstAt = performance.now();
      process.exitCode = 128 + constants.signals[name];
      setTimeout(() => process.exit(), GRACE_MS);
      controller.abort();
    });
  }
  return watched;
}
