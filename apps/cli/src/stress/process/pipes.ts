import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { constants, openSync } from 'node:fs';
import { createServer, Socket } from 'node:net';
import { join } from 'node:path';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { promisify } from 'node:util';
import { findProgram } from './path';
import { ScratchFault } from './scratch';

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

async function openOnUnix(folder: string): Promise<Pipes> {
  const paths = NAMES.map((name) => join(folder, name));
  await promisify(execFile)(findProgram('mkfifo') ?? '/usr/bin/mkfifo', paths).catch(
    (error: unknown) => {
      const cause = String(error).trim().split(': ').at(-1) ?? '';
      throw new ScratchFault(`cannot make a pipe in ${folder}: ${cause}`);
    },
  );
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

export async function openPipes(folder: string): Promise<Pipes> {
  return process.platform === 'win32' ? openOnWindows() : openOnUnix(folder);
}
