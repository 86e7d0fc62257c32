import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { failure, trying } from '../../files/failure';
import { within } from '../../waiting';
import { startChild, stopChild } from './children';

/** How long the pipes of a program that has ended may stay open, held by one that got away. */
const CLOSE_MS = 500;

/** How a process ended, if that was not well. */
export function describeExit({ exitCode, signalCode }: ChildProcess): string {
  return signalCode ? `it was killed by ${signalCode}` : `it exited with code ${exitCode ?? 0}`;
}

/** How many characters of a flood of output are kept. */
const MOST_KEPT = 2 ** 16;

/** Reads a stream to its end. Each call of the result takes what has come since the one before. */
export function collect(stream: Readable | null, keep: 'first' | 'last'): () => string {
  let text = '';
  stream?.setEncoding('utf8').on('data', (piece: string) => {
    text =
      keep === 'first'
        ? (text + piece).trimStart().slice(0, MOST_KEPT)
        : (text + piece).slice(-MOST_KEPT);
  });
  return () => {
    const taken = text.trim();
    text = '';
    return taken;
  };
}

/** Settles when a child has ended and its output has been read. Rejects if it could not start. */
export async function endOf(child: ChildProcess): Promise<void> {
  const closed = new Promise((resolve) => child.once('close', resolve));
  await once(child, 'exit');
  await within(CLOSE_MS, closed);
  child.stdout?.destroy();
  child.stderr?.destroy();
}

export interface Ended {
  /** Undefined if it exited with 0. */
  fault?: string;
  isLate: boolean;
  stdout: string;
  stderr: string;
}

export interface RunOptions extends Pick<SpawnOptions, 'cwd' | 'env'> {
  timeLimitMs: number;
  input?: string;
  /** Which end of a flood on stderr matters. */
  keep?: 'first' | 'last';
}

/** Runs a program to its end, or to the limit. Throws an `InputError` if it cannot be started. */
export async function runToEnd(
  command: readonly string[],
  { timeLimitMs, input = '', keep = 'first', ...options }: RunOptions,
): Promise<Ended> {
  const doing = `run ${command[0]}`;
  // Node throws some failures to start, such as ENOTDIR, and emits the others.
  const child = trying(doing, () => startChild(command, options));
  const stdout = collect(child.stdout, 'first');
  const stderr = collect(child.stderr, keep);
  // A program need not read its input.
  child.stdin?.on('error', () => undefined).end(input);

  const ended = endOf(child).catch((error: unknown) => {
    throw failure(doing, error);
  });
  await within(timeLimitMs, ended);
  const isLate = child.exitCode === null && child.signalCode === null;
  stopChild(child);
  await ended;
  const fault = child.exitCode === 0 ? undefined : describeExit(child);
  return { fault, isLate, stdout: stdout(), stderr: stderr() };
}
