import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { constants, openSync } from 'node:fs';
import { createServer, Socket } from 'node:net';
import { join } from 'node:path';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { InputError } from '@puzzles/engine';
import { findProgram } from './path';

/**
 * Two named pipes, one each way. Any language opens them as files, on any system, and a solution
 * cannot reach them by printing or by reading its input.
 */
export interface Pipes {
  /** The driver reads the first and writes the second. */
  paths: string[];
  requests: Writable;
  replies: Readable;
  close(): void;
}

const NAMES = ['requests', 'replies'];
/** A broken pipe shows as the end of the driver. */
const ignore = (): void => undefined;

function openOnUnix(folder: string): Pipes {
  const paths = NAMES.map((name) => join(folder, name));
  const { status, stderr, error } = spawnSync(findProgram('mkfifo') ?? '/usr/bin/mkfifo', paths);
  if (status !== 0) {
    throw new InputError(`cannot make a pipe in ${folder}: ${error?.message ?? String(stderr)}`);
  }
  // Opened both ways, a pipe does not wait for its other end.
  const [requests, replies] = paths.map((path, index) => {
    const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    return new Socket({ fd, writable: index === 0, readable: index === 1 }).on('error', ignore);
  });
  const close = (): void => [requests, replies].forEach((pipe) => pipe.destroy());
  return { paths, requests, replies, close };
}

function openOnWindows(): Pipes {
  const paths = NAMES.map((name) => String.raw`\\.\pipe\puzzles-${randomUUID()}-${name}`);
  const [requests, replies] = [new PassThrough(), new PassThrough()];
  const servers = [
    createServer((pipe) => requests.pipe(pipe.on('error', ignore))).listen(paths[0]),
    createServer((pipe) => pipe.on('error', ignore).pipe(replies)).listen(paths[1]),
  ];
  return { paths, requests, replies, close: () => servers.forEach((server) => server.close()) };
}

export function openPipes(folder: string): Pipes {
  return process.platform === 'win32' ? openOnWindows() : openOnUnix(folder);
}
