import type { ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve as absolute } from 'node:path';
import { InputError, type Puzzle } from '@puzzles/engine';
import { trying } from '../files/failure';
import { within } from '../waiting';
import type { Attempt, Contestant } from './contestant';
import { describeExit, startChild, stopChild } from './processes';

/** What the module's worker says: once after loading, and then once a call. */
export type Reply = Attempt | { kind: 'loaded' };

/** Loading gets this long on top of the time limit, since it includes starting Node. */
const START_MS = 2000;

function nextReply(host: ChildProcess): Promise<Reply> {
  return new Promise((resolve) => {
    const onExit = (code: number | null, signal: string | null): void => {
      resolve({ kind: 'crash', detail: describeExit(code, signal) });
    };
    host.once('exit', onExit).once('message', (reply: Reply) => {
      host.off('exit', onExit);
      resolve(reply);
    });
  });
}

/**
 * A JavaScript function, called as the judge calls it. Its worker lives in a child process, so that
 * neither a fatal error in V8 nor a process that the function starts can escape the verdict.
 */
export function moduleContestant({ judge }: Puzzle, path: string, timeLimitMs: number): Contestant {
  trying(`read ${path}`, () => readFileSync(path));
  const script = join(__dirname, 'module-host.js');
  let host: ChildProcess | undefined;

  async function load(): Promise<ChildProcess> {
    const words = [script, absolute(path), judge.functionName];
    const started = startChild(process.execPath, words, ['ignore', 'ignore', 'ignore', 'ipc']);
    // A failed send shows as the exit of the host.
    started.on('error', () => undefined);
    const reply = await within(timeLimitMs + START_MS, nextReply(started));
    if (reply?.kind === 'loaded') return started;
    stopChild(started);
    const cause = reply?.kind === 'crash' ? reply.detail : 'its top-level code does not end';
    throw new InputError(`cannot load ${path}: ${cause}`);
  }

  return async (position) => {
    const current = host?.connected ? host : await load();
    const coming = nextReply(current);
    current.send(judge.arguments(position));
    const reply = (await within(timeLimitMs, coming)) as Attempt | undefined;
    // After anything but an answer, the next case gets a fresh module.
    host = reply?.kind === 'answer' ? current : undefined;
    if (!host) stopChild(current);
    return reply ?? { kind: 'timeLimit' };
  };
}
