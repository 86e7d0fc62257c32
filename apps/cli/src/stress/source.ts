import { lstatSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError, type Puzzle } from '@puzzles/engine';
import { targetOf, type LanguageName } from '@puzzles/languages';
import { NotRun, type Outcome } from '@puzzles/stress';
import type { OpenContestant } from './contestant';
import { crashOf } from './crash';
import { startDriver, type Driver } from './driver';
import type { Adapter, Runnable } from './languages/adapter';
import { decodeProfile } from './languages/replies';
import { removeFolder } from './process/remove';
import type { Sandbox } from './process/sandbox';
import { ScratchFault, scratchFolder } from './process/scratch';
import { readSource } from './read-source';

const ADAPTERS: Record<LanguageName, () => Promise<{ prepare: Adapter }>> = {
  python: () => import('./languages/python'),
  cpp: () => import('./languages/cpp'),
  java: () => import('./languages/java'),
  javascript: () => import('./languages/script'),
  typescript: () => import('./languages/script'),
  go: () => import('./languages/go'),
  rust: () => import('./languages/rust'),
};

/** How long a profiler gets to report, once the call is stopped. */
const REPORT_MS = 5000;

/** A solution as it was written for the judge. */
export interface SourceFile {
  path: string;
  /** Undefined if the file's name shows none. */
  language?: LanguageName;
  /** Whether it runs in the user's working folder, as `--module` does, and not in a scratch one. */
  staysHere?: boolean;
}

/** Runs a source file, with one process for many cases. It is compiled at the first call. */
export function sourceContestant(
  puzzle: Puzzle,
  { path, language, staysHere }: SourceFile,
  sandbox?: Sandbox,
): OpenContestant {
  const target = targetOf(puzzle);
  let folder: string | undefined;
  let runnable: Runnable | undefined;
  let driver: Driver | undefined;
  /** Whether the driver's next call is sure to find nothing that an earlier one left. */
  let isFresh = false;

  async function prepare(): Promise<Runnable> {
    const text = readSource(path);
    if (!language) {
      throw new InputError('its name shows no known language; give --language, or -- COMMAND');
    }
    // It could lead to another submission, or to any file of the user's, which an error would quote.
    if (sandbox && lstatSync(path).isSymbolicLink()) {
      throw new InputError('it is a symbolic link, which --sandbox does not follow');
    }
    const name = basename(path);
    const source = { name, text, path: resolve(path), language, isModule: staysHere };
    const adapter = await ADAPTERS[language]();
    folder = scratchFolder();
    const prepared = await adapter.prepare({ source, target, folder, sandbox });
    const cwd = staysHere ? process.cwd() : undefined;
    return { ...prepared, cwd, reads: [...prepared.reads, folder] };
  }

  async function call(position: unknown, timeLimitMs: number): Promise<Outcome> {
    isFresh = false;
    runnable ??= await prepare();
    const request = runnable.encode(puzzle.judge.arguments(position));
    driver ??= await startDriver(runnable, timeLimitMs, sandbox);
    const { reply, elapsedMs } = await driver.ask(request, timeLimitMs);
    if (!reply) return { kind: 'timeLimit' };
    if ('end' in reply) return crashOf(reply.end);
    const attempt = runnable.decode(reply.line);
    if (attempt.kind === 'notRun') throw new InputError(attempt.reason);
    if (attempt.kind === 'crash') return crashOf(attempt.detail);
    isFresh = target.processPerCase === true && runnable.startsAfresh === true;
    return { ...attempt, elapsedMs };
  }

  const profile: OpenContestant['profile'] = async (position, timeLimitMs) => {
    runnable ??= await prepare();
    if (!runnable.hasProfiler) return undefined;
    stop();
    const env = { ...runnable.env, PUZZLES_PROFILE_MS: String(Math.min(timeLimitMs, 2 ** 31 - 1)) };
    driver = await startDriver({ ...runnable, env }, timeLimitMs, sandbox);
    const request = runnable.encode(puzzle.judge.arguments(position));
    const { reply } = await driver.ask(request, timeLimitMs + REPORT_MS);
    stop();
    return reply && 'line' in reply ? decodeProfile(reply.line) : undefined;
  };

  /** Sorts what keeps this solution from running from what ends the whole run. */
  function refuse(error: unknown): never {
    if (error instanceof ScratchFault) throw new InputError(error.message);
    if (!(error instanceof InputError)) throw error;
    const isWorded = error.message.startsWith(`cannot read ${path}`);
    throw new NotRun(isWorded ? error.message : `cannot load ${path}: ${error.message}`);
  }

  function stop(): void {
    driver?.stop();
    driver = undefined;
  }

  return {
    call: (position, timeLimitMs) => call(position, timeLimitMs).catch(refuse),
    profile: (position, timeLimitMs) => profile(position, timeLimitMs).catch(refuse),
    notes: () => runnable?.notes ?? [],
    restart() {
      if (!isFresh) stop();
    },
    close() {
      stop();
      if (folder) removeFolder(folder);
    },
  };
}
