import type { Candidate } from './candidate';

/**
 * Greedy set cover: adds to `chosen` the case that gains most for its cost, until there are `size`
 * cases or nothing is left to gain. `worth` is what a goal gains when `met` cases already meet it.
 */
export function cover<C>(
  chosen: readonly Candidate<C>[],
  pool: readonly Candidate<C>[],
  size: number,
  worth: (goal: string, met: number) => number,
): Candidate<C>[] {
  const suite: Candidate<C>[] = [];
  const texts = new Set<string>();
  const met = new Map<string, number>();
  const gains = new Map<string, number>();
  for (const { goals } of pool) {
    for (const goal of goals) if (!gains.has(goal)) gains.set(goal, worth(goal, 0));
  }
  const gainOf = ({ goals, cost }: Candidate<C>): number =>
    goals.reduce((sum, goal) => sum + (gains.get(goal) ?? 0), 0) / cost;

  function add(candidate: Candidate<C>): void {
    const text = JSON.stringify(candidate.value);
    if (texts.has(text)) return;
    texts.add(text);
    suite.push(candidate);
    for (const goal of candidate.goals) {
      const times = (met.get(goal) ?? 0) + 1;
      met.set(goal, times);
      gains.set(goal, worth(goal, times));
    }
  }

  chosen.forEach(add);
  const rest = pool.map((candidate) => ({ candidate, gain: Infinity }));
  while (suite.length < size) {
    // Gains only fall, so one that was too low last time need not be worked out again.
    let best: (typeof rest)[number] | undefined;
    for (const entry of rest) {
      if (entry.gain <= (best?.gain ?? 0)) continue;
      entry.gain = gainOf(entry.candidate);
      if (entry.gain > (best?.gain ?? 0)) best = entry;
    }
    if (!best) break;
    best.gain = 0;
    add(best.candidate);
  }
  return suite;
}

/** How much of what the pool meets the suite meets too. It lists the single traits that are missed. */
export function describeCoverage<C>(
  suite: readonly Candidate<C>[],
  pool: readonly Candidate<C>[],
): string {
  const met = new Set(suite.flatMap(({ goals }) => goals));
  const missed = new Set<string>();
  for (const { goals } of pool) for (const goal of goals) if (!met.has(goal)) missed.add(goal);
  return [
    `${suite.length} of ${pool.length} cases meet ${met.size} of ${met.size + missed.size} goals.`,
    ...[...missed].filter((goal) => !goal.includes('&')).map((goal) => `Not met: ${goal}`),
  ].join('\n');
}
