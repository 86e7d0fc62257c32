import type { GeneratedCase, GenerateOptions, Puzzle, Result } from '@puzzles/engine';

/** Where exact answers come from. An app may put this work on another thread. */
export interface Oracle {
  solve(position: unknown, limits: { timeLimitMs: number }): Promise<Result<unknown>>;
  /** The next cases of the generator with these options: at least one, at most `count`. */
  draw(options: GenerateOptions, count: number): Promise<GeneratedCase<unknown>[]>;
}

/** An oracle that works on the calling thread. */
export function localOracle(puzzle: Puzzle): Oracle {
  const generators = new Map<string, Iterator<GeneratedCase<unknown>>>();
  return {
    solve: (position, limits) => Promise.resolve(puzzle.solve(position, limits)),
    draw(options) {
      const key = JSON.stringify(options);
      const generator = generators.get(key) ?? puzzle.generate(options)[Symbol.iterator]();
      generators.set(key, generator);
      const next = generator.next();
      if (next.done) throw new Error(`the generator of ${puzzle.name} came to an end`);
      return Promise.resolve([next.value]);
    },
  };
}
