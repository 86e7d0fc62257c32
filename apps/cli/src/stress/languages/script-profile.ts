import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { runInNewContext } from 'node:vm';
import type { Profile } from '@puzzles/languages';
import { traceName } from '@puzzles/languages/javascript';
import { within } from '../../waiting';

const SAMPLE_MICROSECONDS = 500;

type Functions = Profile['functions'];

/** Gives each sample to the innermost named function of the user's that was running. */
function functionsOf(samples: Profiler.Profile, isOwn: (url: string) => boolean): Functions {
  const { nodes, startTime, endTime } = samples;
  const msPerSample = (endTime - startTime) / 1000 / Math.max(1, samples.samples?.length ?? 0);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const functions = new Map<string, Functions[number]>();

  function visit(node: Profiler.ProfileNode | undefined, callers: Functions): void {
    if (!node) return;
    const { functionName: name, lineNumber, url } = node.callFrame;
    let stack = callers;
    if (name !== '' && isOwn(url)) {
      const key = `${name}:${lineNumber}`;
      const own = functions.get(key) ?? { name, line: lineNumber + 1, selfMs: 0, recursive: false };
      functions.set(key, own);
      own.recursive ||= callers.includes(own);
      stack = [...callers, own];
    }
    const owner = stack.at(-1);
    if (owner) owner.selfMs += (node.hitCount ?? 0) * msPerSample;
    for (const id of node.children ?? []) visit(byId.get(id), stack);
  }

  visit(nodes[0], []);
  return [...functions.values()];
}

/** Makes a call, and stops it after `ms`. Says whether it ended by itself. */
async function endsWithin(ms: number, call: () => Promise<unknown>): Promise<boolean> {
  try {
    const called = runInNewContext(
      'call()',
      { call },
      { timeout: Math.ceil(ms) },
    ) as Promise<unknown>;
    return (await within(ms, called)) !== undefined;
  } catch {
    return false;
  }
}

/**
 * Starts to count calls, which V8 does only for code that is loaded afterwards. Gives a function that
 * profiles one call into the file `name`, for at most `ms`.
 */
export async function openProfiler(
  name: string,
  ms: number,
): Promise<(call: () => Promise<unknown>) => Promise<Profile>> {
  const isOwn = (url: string): boolean => url.split('/').at(-1) === traceName(name);
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  await session.post('Profiler.startPreciseCoverage', { callCount: true });

  /** The calls since they were last taken. */
  async function takeCalls(): Promise<Profiler.FunctionCoverage[]> {
    const { result } = await session.post('Profiler.takePreciseCoverage');
    return result.filter(({ url }) => isOwn(url)).flatMap(({ functions }) => functions);
  }

  return async (call) => {
    await takeCalls();
    await session.post('Profiler.start');
    const finished = await endsWithin(ms, call);
    const { profile } = await session.post('Profiler.stop');
    const counted = await takeCalls();
    const functions = functionsOf(profile, isOwn).map((each) => {
      const namesakes = counted.filter(({ functionName }) => functionName === each.name);
      const calls = Math.max(0, ...namesakes.map(({ ranges }) => ranges[0].count));
      return { ...each, calls: calls || undefined };
    });
    return { functions, finished };
  };
}
