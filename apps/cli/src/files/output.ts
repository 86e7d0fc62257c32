import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { Socket } from 'node:net';
import { dirname, extname, join } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '@puzzles/engine';
import { watchInterrupt } from '../terminal/interrupt';
import { complain, writeOut } from '../terminal/print';
import type { Flags, OutputFormat } from '../usage/flags';
import { failure, trying } from './failure';

/** Where a command's results go. Its text must already be safe for a terminal. */
export interface Output {
  /** Whether the text ends in a file, rather than in a terminal or a pipe. */
  isFile?: boolean;
  write(text: string): Promise<void> | void;
  /** A file appears only now. If the results are not `whole`, they replace no earlier file. */
  close(whole: boolean): void;
}

const BY_EXTENSION = new Map<string, OutputFormat>([
  ['.csv', 'csv'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
]);

/** The format that the flags ask for, or else that the output's name suggests. */
export function formatOf({ json, format, output = '' }: Flags, usual: OutputFormat): OutputFormat {
  if (json && format && format !== 'jsonl') {
    throw new InputError(`--json and --format ${format} ask for different outputs; give one`);
  }
  return json ? 'jsonl' : (format ?? BY_EXTENSION.get(extname(output).toLowerCase()) ?? usual);
}

function isSame(a: Stats, b: Stats | undefined): boolean {
  return a.dev === b?.dev && a.ino === b.ino;
}

/** Writes beside the file and renames at the end, which is atomic within one folder. */
function replaceFile(path: string, earlier: Stats | undefined): Output {
  const doing = `write ${path}`;
  const target = earlier ? realpathSync(path) : path;
  if (earlier) trying(doing, () => accessSync(target, constants.W_OK));
  const draft = join(dirname(target), `.puzzles-${process.pid}-${Date.now()}.tmp`);
  // A signal that nobody watches ends Node without the `exit` event that removes the draft.
  watchInterrupt();
  const fd = trying(doing, () => openSync(draft, 'wx'));
  process.once('exit', () => rmSync(draft, { force: true }));
  if (earlier) trying(doing, () => fchmodSync(fd, earlier.mode));
  return {
    isFile: true,
    write: (text) => trying(doing, () => writeFileSync(fd, text)),
    close(whole) {
      const aside = !whole && earlier !== undefined;
      trying(doing, () => {
        fsyncSync(fd);
        closeSync(fd);
        renameSync(draft, aside ? `${path}.partial` : target);
      });
      if (aside) complain(`${path} is as it was; the results so far are in ${path}.partial`);
      else if (!whole) complain(`${path} holds only the results so far`);
    },
  };
}

/** A blocking write to a full pipe would keep signals from their listeners. */
function writeToPipe(fd: number, doing: string): Output {
  // Each failure also reaches the callback of its write.
  const pipe = new Socket({ fd, readable: false }).on('error', () => undefined);
  const write = promisify(
    (text: string, done: (error?: Error | null) => void) => void pipe.write(text, done),
  );
  return {
    write: (text) =>
      write(text).catch((error: unknown) => {
        throw failure(doing, error);
      }),
    close: () => void pipe.destroy(),
  };
}

/**
 * Opens `path`, or stdout. It refuses the file that `input` describes, under any of its names. A named
 * pipe blocks until it has a reader, so call this before `watchInterrupt`, or Ctrl-C would go unheard.
 */
export function openOutput(path: string | undefined, input?: Stats): Output {
  const doing = `write ${path ?? 'stdout'}`;
  const stdout = fstatSync(1);
  const isStdout = path === undefined || path === '-';
  const earlier = isStdout
    ? stdout
    : trying(doing, () => statSync(path, { throwIfNoEntry: false }));
  if (input?.isFile() && isSame(input, earlier)) {
    throw new InputError(`cannot ${doing}: it is the input; name another file`);
  }
  if (isStdout || isSame(stdout, earlier))
    return { isFile: stdout.isFile(), write: writeOut, close: () => undefined };
  if (!earlier || earlier.isFile()) return replaceFile(path, earlier);
  // A device or a pipe is written to, never replaced.
  const fd = trying(doing, () => openSync(path, 'w'));
  if (earlier.isFIFO()) return writeToPipe(fd, doing);
  return {
    write: (text) => trying(doing, () => writeFileSync(fd, text)),
    close: () => closeSync(fd),
  };
}
