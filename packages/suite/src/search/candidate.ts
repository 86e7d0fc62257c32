/** A case that may go into a suite, and what speaks for it. */
export interface Candidate<C> {
  value: C;
  /**
   * A *goal* is a short text for something that a suite should hold, such as "every shortest solution
   * needs a split as move 3". One that joins two traits with `&` counts for less than a single trait.
   */
  goals: readonly string[];
  /**
   * A *score* says how extreme a case is in some way, such as "room with answer 4". The search drives
   * each one up, and the suite keeps the case that holds its *record*.
   */
  scores?: Readonly<Record<string, number>>;
  /** What it costs a solution to run, in any unit, from 1. */
  cost: number;
}

export const cheapestFirst = <C>(pool: readonly Candidate<C>[]): Candidate<C>[] =>
  pool.toSorted((a, b) => a.cost - b.cost);

/** The goal if it holds, for spreading into a list. */
export const when = (holds: boolean, goal: string): string[] => (holds ? [goal] : []);

/** `name >= n` for each of the limits that `value` reaches, since programs cut off at a limit. */
export const reached = (name: string, value: number, limits: readonly number[]): string[] =>
  limits.filter((limit) => value >= limit).map((limit) => `${name} >= ${limit}`);

/** Scores that keep, for each of the traits, the case with the most of each measure. */
export function extremes(
  traits: readonly string[],
  measures: Readonly<Record<string, number>>,
): Record<string, number> {
  const scores: Record<string, number> = {};
  for (const [measure, value] of Object.entries(measures)) {
    for (const trait of traits) scores[`${measure}: ${trait}`] = value;
  }
  return scores;
}
