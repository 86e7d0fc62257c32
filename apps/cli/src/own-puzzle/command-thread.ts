/** Runs a command on a user's puzzle, with the streams and signals that the main thread would have. */
import { createReadStream, fstatSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { Writable, type Readable } from 'node:stream';
import { isatty, ReadStream, WriteStream } from 'node:tty';
import { parentPort } from 'node:worker_threads';
import { conclude } from '../program/conclude';
import { runProgram } from '../program/program';
import { complain } from '../terminal/print';
import { divertConsole } from './console';

function isPipe(fd: number): boolean {
  const stats = fstatSync(fd);
  return stats.isFIFO() || stats.isSocket();
}

function reading(fd: number): Readable {
  if (isatty(fd)) return new ReadStream(fd);
  if (isPipe(fd)) return new Socket({ fd, writable: false });
  return createReadStream('', { fd, autoClose: false });
}

function writing(fd: number): Writable {
  if (isatty(fd)) return new WriteStream(fd);
  if (isPipe(fd)) return new Socket({ fd, readable: false });
  // At once, so that stdout and stderr stay in order in one file.
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        writeFileSync(fd, chunk);
      } catch (error) {
        done(error as Error);
        return;
      }
      done();
    },
  });
}

// A thread's own streams know nothing of terminals or of readers that have gone.
for (const [fd, name] of ['stdin', 'stdout', 'stderr'].entries()) {
  let stream: Readable | Writable | undefined;
  Object.defineProperty(process, name, { get: () => (stream ??= (fd ? writing : reading)(fd)) });
}

process.on('newListener', (event: string) => event === 'SIGINT' && parentPort?.postMessage(event));
parentPort?.on('message', (signal: NodeJS.Signals) => process.emit(signal, signal)).unref();

divertConsole(complain);
conclude(() => runProgram(process.argv.slice(2)));
