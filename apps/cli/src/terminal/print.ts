import { writeSync } from 'node:fs';
import { escapeControls } from '@puzzles/engine/solver';
import { EXIT, leave, noteExit } from '../exit';

const STDOUT = 1;
const ERASE_LINE = '\r\x1b[K';
/** Any empty pipe takes this many characters without waiting for its reader. */
const SHORT_TEXT = 1000;

let statusShown = false;
let hasPrinted = false;
const writes = new Map<NodeJS.WriteStream, Promise<void>>();

function write(stream: NodeJS.WriteStream, text: string | Buffer): Promise<void> {
  if (!writes.has(stream)) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (stream === process.stderr) return;
      // A reader that has seen enough, such as `head`, is no fault.
      if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') {
        complain(`error: cannot write the output: ${error.message}`);
        noteExit(EXIT.badInput);
      }
      leave();
    });
  }
  const written = new Promise<void>((resolve) => {
    stream.write(text, (error) => {
      // After a failed write to stdout, the listener above ends the process.
      if (!error || stream === process.stderr) resolve();
    });
  });
  writes.set(stream, written);
  return written;
}

/** Shows one line on stderr that the next line, or any other output, replaces. */
export function showStatus(text: string): void {
  if (statusShown || text !== '') void write(process.stderr, ERASE_LINE + text);
  statusShown = text !== '';
}

/** Writes text that is already safe for a terminal, and waits until stdout has taken it. */
export function writeOut(text: string | Buffer): Promise<void> {
  if (process.stdout.isTTY) showStatus('');
  return write(process.stdout, text);
}

/**
 * Setting up `process.stdout` takes longer than most cases do, and a short answer needs no stream.
 * Gives the bytes that are left for one. A Windows console needs the stream to show them right.
 */
function writeDirectly(text: string): Buffer {
  const bytes = Buffer.from(text);
  const isFirst = !hasPrinted && writes.size === 0;
  hasPrinted = true;
  if (!isFirst || text.length > SHORT_TEXT || process.platform === 'win32') return bytes;
  try {
    return bytes.subarray(writeSync(STDOUT, bytes));
  } catch {
    // The stream will wait, or meet the same fault and report it.
    return bytes;
  }
}

/** Prints lines on stdout, with any control characters in them spelled out. */
export function print(...lines: string[]): void {
  const rest = writeDirectly(`${escapeControls(lines.join('\n'))}\n`);
  if (rest.length > 0) void writeOut(rest);
}

/** Prints a message on stderr, with any control characters in it spelled out. */
export function complain(message: string): void {
  showStatus('');
  void write(process.stderr, `${escapeControls(message)}\n`);
}

/** Writes to a pipe are asynchronous: `process.exit` would drop those that have not ended. */
export async function flushed(): Promise<void> {
  await Promise.all(writes.values());
}
