/** What a worker can be asked to do. Requests and replies are plain data. */
import type { GeneratedCase, Progress, Puzzle, Result } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';
import type { DrawRequest, Oracle } from '@puzzles/stress';
import { runSlice, type Slice, type SliceRequest } from '../batch/slice';
import { solveWithinMemory } from '../solving';

/** What each job is asked, what it reports while it runs, and what it gives back. */
interface Signatures {
  solve: {
    request: { position: unknown; method: Method };
    report: Progress;
    reply: Result<unknown>;
  };
  slice: { request: SliceRequest; report: Slice; reply: Slice };
  /** As the `draw` of an `Oracle`. */
  draw: {
    request: { request: DrawRequest; count: number };
    report: never;
    reply: GeneratedCase<unknown>[];
  };
}

export type Job = keyof Signatures;
export type Request<J extends Job> = Signatures[J]['request'];
export type Report<J extends Job> = Signatures[J]['report'];
export type Reply<J extends Job> = Signatures[J]['reply'];

export type Jobs = {
  [J in Job]: (
    request: Request<J>,
    report: (news: Report<J>) => void,
  ) => Reply<J> | Promise<Reply<J>>;
};

/** `signal` tells a search to stop and give what it has. */
export function jobsOf(puzzle: Puzzle, signal: { readonly aborted: boolean }): Jobs {
  let oracle: Oracle | undefined;
  return {
    solve: ({ position, method }, onProgress) =>
      solveWithinMemory(puzzle, position, { ...method, signal, onProgress }),
    slice: (request, report) => runSlice(puzzle, request, report),
    async draw({ request, count }) {
      oracle ??= (await import('./oracle')).localOracle(puzzle);
      return oracle.draw(request, count);
    },
  };
}
