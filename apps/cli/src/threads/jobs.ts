import type { GeneratedCase, GenerateOptions, Progress, Puzzle, Result } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import type { Method } from '@puzzles/reporting';
import { runSlice, type Slice, type Task } from '../batch/slice';

/** What ties a job to the thread that asked for it. */
export interface Link {
  signal: { readonly aborted: boolean };
  onProgress: (progress: Progress) => void;
}

/** What a thread can be asked, and what it gives back. */
export interface Jobs {
  solve: { request: { position: unknown; method: Method }; reply: Result<unknown> };
  slice: { request: { task: Task; records: CaseRecord[] }; reply: Slice };
  /** The next cases of the generator with these options: at least one, at most `count`. */
  draw: { request: { options: GenerateOptions; count: number }; reply: GeneratedCase<unknown>[] };
}

type Workers = {
  [K in keyof Jobs]: (request: Jobs[K]['request'], link: Link) => Jobs[K]['reply'];
};

const DRAW_MS = 20;

export function jobsOf(puzzle: Puzzle): Workers {
  const generators = new Map<string, Iterator<GeneratedCase<unknown>>>();
  return {
    solve: ({ position, method }, link) => puzzle.solve(position, { ...method, ...link }),
    slice: ({ task, records }) => runSlice(puzzle, task, records, { patient: true }),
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
