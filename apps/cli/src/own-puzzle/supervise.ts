/**
 * Signals reach only the main thread, and only while it is idle. So it never loads a user's puzzle:
 * the whole command runs on a thread of its own, which `command-thread.ts` starts.
 */
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { onInterrupt } from '../terminal/interrupt';
import { capacityFor } from '../threads/capacity';

/** How long the command's thread has to clean up, once it should have ended itself. */
const LAST_MS = 300;

/** Unlike `process.exit`, this waits for no thread. */
function dieOf(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal).kill(process.pid, signal);
}

/** Runs a command line on that thread, passes signals on to it, and takes its exit code. */
export async function supervise(argv: string[]): Promise<void> {
  const { resourceLimits } = capacityFor(2);
  const options = { argv, resourceLimits, stdout: true, stderr: true };
  const thread = new Worker(join(__dirname, 'command-thread.js'), options);
  // Until the command says that it listens, a signal ends the process at once.
  thread.once('message', () =>
    onInterrupt(
      (signal) => thread.postMessage(signal),
      (signal) => setTimeout(dieOf, LAST_MS, signal),
    ),
  );
  [process.exitCode] = (await once(thread, 'exit')) as [number];
}
