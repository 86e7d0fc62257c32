import type { Readable } from 'node:stream';
import { InputError } from '@puzzles/engine';
import { failure, trying } from '../files/failure';
import { within } from '../waiting';
import { describeEnd } from './crash';
import type { Runnable } from './languages/adapter';
import { startChild, stopChild } from './process/children';
import { MEMORY_MIB, usedMib } from './process/memory';
import { openPipes } from './process/pipes';
import { removeFolder } from './process/remove';
import { collect, endOf } from './process/run';
import { confine, type Sandbox } from './process/sandbox';
import { scratchFolder, subfolder } from './process/scratch';

/** What comes next from a driver: a line, or why it has ended. Undefined is silence until the limit. */
type Reply = { line: string } | { end: string } | undefined;

/** One process of a solution and its driver, which answers case after case. */
export interface Driver {
  ask(request: string, timeLimitMs: number): Promise<{ reply: Reply; elapsedMs: number }>;
  stop(): void;
}

/** Loading gets this long on top of the time limit, since it includes starting the language. */
const START_MS = 10_000;
const MEMORY_CHECK_MS = 100;
const LONGEST_LINE = 2 ** 20;

/** Unlike `readline`, this does not grow with a flood that has no line end. */
function onLines(stream: Readable, take: (line: string) => void): void {
  let partial = '';
  stream.setEncoding('utf8').on('data', (piece: string) => {
    const lines = (partial + piece).split('\n');
    partial = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    lines.forEach(take);
  });
}

/** Starts a driver and waits until it is ready. Throws an `InputError` that says why it is not. */
export async function startDriver(
  runnable: Runnable,
  timeLimitMs: number,
  sandbox: Sandbox | undefined,
): Promise<Driver> {
  const { env, limitsMemory, explainEnd, inUserTerms = String } = runnable;
  const folder = scratchFolder();
  const work = subfolder(folder, 'work');
  const pipes = await openPipes(folder);
  const access = { reads: [...runnable.reads, folder], writes: [work] };
  const { command, ...options } = confine(
    { command: [...runnable.command, ...pipes.paths], cwd: runnable.cwd ?? work, env, ...access },
    sandbox,
  );
  const doing = `run ${command[0]}`;
  const child = trying(doing, () =>
    startChild(command, { ...options, stdio: ['ignore', 'ignore', 'pipe'] }),
  );
  const stderr = collect(child.stderr, 'last');

  let deliver: (reply: Reply) => void = () => undefined;
  let end: string | undefined;
  const noteEnd = (cause: string): void => deliver({ end: (end ??= inUserTerms(cause)) });
  onLines(pipes.replies, (line) => deliver({ line: inUserTerms(line) }));
  endOf(child).then(
    () => {
      const printed = stderr();
      noteEnd(explainEnd?.(printed) ?? describeEnd(child, printed));
    },
    (error: unknown) => noteEnd((failure(doing, error) as Error).message),
  );

  async function checkMemory(): Promise<void> {
    if (limitsMemory || !child.pid || (await usedMib(child.pid)) <= MEMORY_MIB) return;
    noteEnd(`it used more than ${MEMORY_MIB / 1024} GiB of memory`);
    stopChild(child);
  }
  const memoryCheck = setInterval(() => void checkMemory(), MEMORY_CHECK_MS).unref();

  const next = (ms: number): Promise<Reply> =>
    end === undefined
      ? within(ms, new Promise<Reply>((resolve) => (deliver = resolve)))
      : Promise.resolve({ end });

  function stop(): void {
    clearInterval(memoryCheck);
    stopChild(child);
    pipes.close();
    removeFolder(folder);
  }

  const ask: Driver['ask'] = async (request, ms) => {
    stderr(); // Only what this case prints belongs in the report of its crash.
    const coming = next(ms);
    const start = performance.now();
    pipes.requests.write(`${request}\n`);
    const reply = await coming;
    const elapsedMs = performance.now() - start;
    if (!reply || 'end' in reply || elapsedMs < MEMORY_CHECK_MS) return { reply, elapsedMs };
    // It may have passed the limit since the last check, which the next case is not to answer for.
    await checkMemory();
    return { reply: end === undefined ? reply : { end }, elapsedMs };
  };

  const first = await next(timeLimitMs + START_MS);
  if (first && 'line' in first && first.line === 'ready') return { ask, stop };
  stop();
  if (!first) throw new InputError('its top-level code does not end');
  throw new InputError('line' in first ? first.line : `before the first case, ${first.end}`);
}
