import type { GeneratedCase, Limits, Puzzle } from '@puzzles/engine';
import { runSlice, SLICE_MS } from '../batch/slice';
import { firstTry } from './first-try';
import type { Jobs, Order, Reply } from './protocol';

/** What ties a job to the thread that asked for it. */
export type Link = Pick<Limits, 'signal' | 'onProgress'>;

type Handlers = { [K in keyof Jobs]: (request: Jobs[K]['request']) => Jobs[K]['reply'] };

const DRAW_MS = 20;

function handlersOf(puzzle: Puzzle, link: Link): Handlers {
  const generators = new Map<string, Iterator<GeneratedCase<unknown>>>();
  return {
    solve: ({ position, method }) => puzzle.solve(position, { ...method, ...link }),
    slice({ task, records }) {
      // Only the first case is seen through, so that no slow case holds back finished answers.
      const tryBriefly = firstTry(puzzle, task.method, 2 * SLICE_MS);
      return runSlice(puzzle, task, records, (position, isFirst) =>
        isFirst ? puzzle.solve(position, task.method) : tryBriefly(position),
      );
    },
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

/** Typed arrays lie outside the heap, so V8 reports a lack of room for one as a plain error. */
const isAllocationFailure = (error: unknown): boolean =>
  error instanceof RangeError && error.message.includes('allocation failed');

/** A function that carries out orders, on whichever thread calls it. */
export function performerOf(
  puzzle: Puzzle,
  link: Link,
): <K extends keyof Jobs>(order: Order<K>) => Reply<K> {
  const handlers = handlersOf(puzzle, link);
  return ({ job, request }) => {
    try {
      return handlers[job](request);
    } catch (error) {
      if (isAllocationFailure(error)) return undefined;
      throw error;
    }
  };
}
