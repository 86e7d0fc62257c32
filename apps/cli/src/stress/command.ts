import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { InputError, type Puzzle } from '@puzzles/engine';
import { formatLine } from '@puzzles/formats';
import { failure, trying } from '../files/failure';
import { within } from '../waiting';
import { MOST_DETAIL, type Contestant } from './contestant';
import { describeExit, startChild, stopChild } from './processes';

/** How long the pipes of a program that has ended may stay open, held by one that got away. */
const CLOSE_MS = 500;

/** Reads a stream to its end, but keeps only the first or the last of a flood. */
function collect(stream: Readable | null, keep: 'first' | 'last'): () => string {
  let text = '';
  stream?.setEncoding('utf8').on('data', (piece: string) => {
    text =
      keep === 'first'
        ? (text + piece).trimStart().slice(0, MOST_DETAIL)
        : (text + piece).slice(-MOST_DETAIL);
  });
  return () => text.trim();
}

/** A program that is started once a case, reads the plain line and prints an integer. */
export function commandContestant(
  puzzle: Puzzle,
  [file, ...words]: readonly string[],
  timeLimitMs: number,
): Contestant {
  if (file === '') throw new InputError('the command is empty');
  const hint = /\s/.test(file) ? ' (give a command and its arguments as separate words)' : '';
  const doing = `run ${file}${hint}`;
  return async (position) => {
    // Node throws some failures to start, such as ENOTDIR, and emits the others.
    const child = trying(doing, () => startChild(file, words, 'pipe'));
    const stdout = collect(child.stdout, 'first');
    const stderr = collect(child.stderr, 'last');
    const closed = new Promise((resolve) => child.once('close', resolve));
    // A program need not read its input.
    child.stdin?.on('error', () => undefined).end(`${formatLine(puzzle, position)}\n`);

    const ended = await within(timeLimitMs, once(child, 'exit')).catch((error: unknown) => {
      throw failure(doing, error);
    });
    stopChild(child);
    await within(CLOSE_MS, closed);
    child.stdout?.destroy();
    child.stderr?.destroy();

    if (!ended) return { kind: 'timeLimit' };
    if (child.exitCode !== 0) {
      const detail = `${describeExit(child.exitCode, child.signalCode)}\n${stderr()}`.trim();
      return { kind: 'crash', detail };
    }
    const printed = stdout();
    return { kind: 'answer', value: /^[+-]?\d{1,15}$/.test(printed) ? Number(printed) : printed };
  };
}
