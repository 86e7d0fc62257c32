/** What a worker can be asked to do. Requests and replies are plain data. */
import type { GeneratedCase, GenerateOptions, Progress, Puzzle, Result } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';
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
  /** The next cases of the generator with these options: at least one, at most `count`. */
  draw: {
    request: { options: GenerateOptions; count: number };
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

const DRAW_MS = 20;

/** `signal` tells a search to stop and give what it has. */
export function jobsOf(puzzle: Puzzle, signal: { readonly aborted: boolean }): Jobs {
  const generators = new Map<string, Iterator<GeneratedCase<unknown>>>();
  return {
    solve: ({ position, method }, onProgress) =>
      solveWithinMemory(puzzle, position, { ...method, signal, onProgress }),
    slice: (request, report) => runSlice(puzzle, request, report),
    draw({ options, count }) {
      const key = JSON.stringify(options);
      const generator = generators.get(key) ?? puzzle.generate(options)[Symbol.iterator]();
      generators.set(key, generator);
      const cases: GeneratedCase<unknown>[] = [];
      const end = performance.now() + DRAW_MS;
      do {
        const next = generator.next();
        if (next.done) throw new Error(`the generator of ${puzzle.name} came to an end`);
        cases.push(next.value);
      } while (cases.length < count && performance.now() < end);
      return cases;
    },
  };
}
