import type { GeneratedCase, GenerateOptions, Puzzle, Result } from '@puzzles/engine';
import { deriveSuite, rareCases, type DeriveOptions } from '@puzzles/suite';
import { nearCases } from './near';

type Case = GeneratedCase<unknown>;

/** Where to draw cases from: the puzzle's generator with these options, or a search. */
export type DrawRequest =
  | GenerateOptions
  | ({ search: 'suite' } & DeriveOptions)
  | ({ search: 'rare'; suite: readonly Case[] } & DeriveOptions)
  | { search: 'near'; suite: readonly Case[]; seed: number };

/** Where exact answers come from. An app may put this work on another thread. */
export interface Oracle {
  solve(position: unknown, limits: { timeLimitMs: number }): Promise<Result<unknown>>;
  /** The next cases of this request: at most `count`, and none only when a search has ended. */
  draw(request: DrawRequest, count: number): Promise<Case[]>;
}

/** Cases are handed over after this long, even if more were asked for. */
const DRAW_MS = 20;
const BATCH = 200;

function casesFor(puzzle: Puzzle, request: DrawRequest): Iterable<Case> {
  if (!('search' in request)) return puzzle.generate(request);
  if (request.search === 'suite') return deriveSuite(puzzle, request);
  if (request.search === 'rare') return rareCases(puzzle, request.suite, request);
  return nearCases(puzzle, request.suite, request.seed);
}

/** An oracle that works on the calling thread. */
export function localOracle(puzzle: Puzzle): Oracle {
  const streams = new Map<string, Iterator<Case>>();
  return {
    solve: (position, limits) => Promise.resolve(puzzle.solve(position, limits)),
    draw(request, count) {
      const key = JSON.stringify({ ...request, suite: undefined });
      const stream = streams.get(key) ?? casesFor(puzzle, request)[Symbol.iterator]();
      streams.set(key, stream);
      const cases: Case[] = [];
      const end = performance.now() + DRAW_MS;
      do {
        const next = stream.next();
        if (next.done && !('search' in request))
          throw new Error(`the generator of ${puzzle.name} came to an end`);
        if (next.done) break;
        cases.push(next.value);
      } while (cases.length < count && performance.now() < end);
      return Promise.resolve(cases);
    },
  };
}

/** All the cases of a request. The oracle works on the next few while these are being run. */
export async function* drawAll(oracle: Oracle, request: DrawRequest): AsyncGenerator<Case, void> {
  for (let batch = await oracle.draw(request, BATCH); batch.length > 0;) {
    const next = oracle.draw(request, BATCH);
    // A fault in cases that are never asked for must not end the program.
    next.catch(() => undefined);
    yield* batch;
    batch = await next;
  }
}
