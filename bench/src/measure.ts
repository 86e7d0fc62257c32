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
 * The median time of each contender. They take turns, after one round to warm up, so that a change
 * in the machine's load falls on all of them.
 */
export function race(rounds: number, ...contenders: (() => unknown)[]): number[] {
  for (const contender of contenders) contender();
  const times = Array.from({ length: rounds }, () => contenders.map(time));
  return contenders.map((_, index) => median(times.map((round) => round[index])));
}
