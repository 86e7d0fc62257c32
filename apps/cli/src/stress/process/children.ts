// Keeps track of the processes and scratch folders that a run makes, so that none outlives it.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { constants } from 'node:os';
import { join } from 'node:path';
import { killFamily } from './family';
import { removeFolder } from './remove';

const running = new Set<ChildProcess>();
let scratchRoot: string | undefined;
let reaper: ChildProcess | undefined;

function cleanUp(): void {
  running.forEach(stopChild);
  if (scratchRoot) removeFolder(scratchRoot);
}

/**
 * Sees to it that `cleanUp` runs, and starts the reaper, which cleans up if this program is killed
 * before it can. It must come before whatever is to be cleaned up.
 */
export function guard(): void {
  if (reaper) return;
  process.on('exit', cleanUp);
  // Ctrl-\ reaches no other session, and by default ends Node without an `exit` event.
  process.on('SIGQUIT', () => process.exit(128 + constants.signals.SIGQUIT));
  reaper = spawn(process.execPath, [join(__dirname, 'reaper.js')], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  // The run can do without it.
  reaper.on('error', () => undefined).stdin?.on('error', () => undefined);
}

function tellReaper(order: string): void {
  reaper?.stdin?.write(`${order}\n`);
}

/** Has the folder that holds all scratch folders removed when this program ends. Gives its path. */
export function removeAtEnd(folder: string): string {
  tellReaper(`folder ${folder}`);
  return (scratchRoot = folder);
}

/** Ends a child with its whole family. Only the first call acts, since an id is used again later. */
export function stopChild(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  // Windows knows no family of a process that has ended, and may have given its id away.
  if (process.platform !== 'win32' || child.exitCode === null) killFamily(child.pid);
  tellReaper(`ended ${child.pid}`);
}

/** Starts a child in a session of its own. Its family is killed when it ends, or this program does. */
export function startChild(
  [file, ...words]: readonly string[],
  options: SpawnOptions,
): ChildProcess {
  guard();
  const detached = process.platform !== 'win32';
  const child = spawn(file, words, { ...options, detached, windowsHide: true });
  running.add(child);
  if (child.pid !== undefined) tellReaper(`started ${child.pid}`);
  return child.once('exit', () => stopChild(child));
}
