/** The milliseconds that one call of `work` takes. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The value below which `share` of `values` lie. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/**
 * What each contender returns in each round. They take turns, after one round to warm up, so that a
 * change in the machine's load falls on all of them.
 */
export function inTurns<T>(rounds: number, ...contenders: (() => T)[]): T[][] {
  for (const contender of contenders) contender();
  const results = Array.from({ length: rounds }, () => contenders.map((contender) => contender()));
  return contenders.map((_, index) => results.map((round) => round[index]));
}

/** The median time of each contender, when they run {@link inTurns}. */
export function race(rounds: number, ...contenders: (() => unknown)[]): number[] {
  return inTurns(rounds, ...contenders.map((contender) => () => time(contender))).map(median);
}
