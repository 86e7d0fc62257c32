import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '@puzzles/engine';
import { MOST_DETAIL } from '@puzzles/languages';
import type { Outcome } from '@puzzles/stress';
import { failure, trying } from '../files/failure';
import { within } from '../waiting';
import type { Runnable } from './languages/adapter';
import { scratchFolder, startChild, stopChild } from './process/children';
import { MEMORY_MIB, residentMib } from './process/memory';
import { openPipes } from './process/pipes';
import { removeFolder } from './process/remove';
import { collect, describeExit, endOf } from './process/run';

/** One process of a solution and its driver, which answers case after case. */
export interface Driver {
  ask(request: string, timeLimitMs: number): Promise<Outcome>;
  stop(): void;
}

/** What comes next from a driver. Undefined is silence until the time limit. */
type Event = { line: string } | { end: string } | undefined;

/** Loading gets this long on top of the time limit, since it includes starting the language. */
const START_MS = 10_000;
const MEMORY_CHECK_MS = 100;
/** How a language's runtime announces that it gives up, among whatever else is on stderr. */
const FATAL = /^.*(?:fatal error|terminat(?:e called|ing)|Assertion|overflowed its stack).*/im;
const LAST_LINES = 3;
/** What each signal usually means. */
const CAUSES: [RegExp, string][] = [
  [/SIGSEGV|SIGBUS/, 'a bad index or pointer, or endless recursion'],
  [/SIGILL|SIGTRAP/, 'usually a function that ends without returning a value'],
  [/SIGFPE/, 'a division by zero'],
];

function describeEnd(exit: string, stderr: string): string {
  const lastWords = FATAL.exec(stderr)?.[0] ?? stderr.split('\n').slice(-LAST_LINES).join('\n');
  const cause = CAUSES.find(([signal]) => signal.test(exit))?.[1];
  return `${exit}${cause ? `: ${cause}` : ''}\n${lastWords.slice(-MOST_DETAIL)}`.trim();
}

/** Starts a driver and waits until it is ready. Throws an `InputError` that says why it is not. */
export async function startDriver(runnable: Runnable, timeLimitMs: number): Promise<Driver> {
  const { command, env, limitsMemory, inUserTerms = String } = runnable;
  const folder = scratchFolder();
  const work = join(folder, 'work');
  mkdirSync(work);
  const pipes = openPipes(folder);
  const doing = `run ${command[0]}`;
  const child = trying(doing, () =>
    startChild([...command, ...pipes.paths], {
      cwd: runnable.cwd ?? work,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    }),
  );
  const stderr = collect(child.stderr, 'last');

  let deliver: (event: Event) => void = () => undefined;
  let end: string | undefined;
  const noteEnd = (cause: string): void => deliver({ end: (end ??= inUserTerms(cause)) });
  createInterface({ input: pipes.replies }).on('line', (line) => {
    deliver({ line: inUserTerms(line) });
  });
  endOf(child).then(
    () => noteEnd(describeEnd(describeExit(child), stderr())),
    (error: unknown) => noteEnd((failure(doing, error) as Error).message),
  );
  const memoryCheck = setInterval(() => {
    if (limitsMemory || !child.pid || residentMib(child.pid) <= MEMORY_MIB) return;
    noteEnd(`it used more than ${MEMORY_MIB / 1024} GiB of memory`);
    stopChild(child);
  }, MEMORY_CHECK_MS);

  const next = (ms: number): Promise<Event> =>
    end === undefined
      ? within(ms, new Promise<Event>((resolve) => (deliver = resolve)))
      : Promise.resolve({ end });

  function stop(): void {
    clearInterval(memoryCheck);
    stopChild(child);
    pipes.close();
    removeFolder(folder);
  }

  async function ask(request: string, ms: number): Promise<Outcome> {
    stderr(); // Only what this case prints belongs in the report of its crash.
    const coming = next(ms);
    const start = performance.now();
    pipes.requests.write(`${request}\n`);
    const event = await coming;
    if (!event) return { kind: 'timeLimit' };
    if ('end' in event) return { kind: 'crash', detail: event.end };
    const attempt = runnable.decode(event.line);
    return attempt.kind === 'answer'
      ? { ...attempt, elapsedMs: performance.now() - start }
      : attempt;
  }

  const first = await next(timeLimitMs + START_MS);
  if (first && 'line' in first && first.line === 'ready') return { ask, stop };
  stop();
  if (!first) throw new InputError('its top-level code does not end');
  throw new InputError('line' in first ? first.line : `before the first case, ${first.end}`);
}
