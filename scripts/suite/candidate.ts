/**
 * A case that may go into a suite. A *goal* is a short text for something that a suite should hold,
 * such as "every shortest solution needs a split as move 3". Each core says which goals a case meets.
 */
export interface Candidate<C> {
  value: C;
  goals: readonly string[];
  /** What it costs to run, in any unit, from 1. */
  cost: number;
}

export const cheapestFirst = <C>(pool: readonly Candidate<C>[]): Candidate<C>[] =>
  pool.toSorted((a, b) => a.cost - b.cost);

/** The goal if it holds, for spreading into a list. */
export const when = (holds: boolean, goal: string): string[] => (holds ? [goal] : []);

/** `name >= n` for each of the limits that `value` reaches, since programs cut off at a limit. */
export const reached = (name: string, value: number, limits: readonly number[]): string[] =>
  limits.filter((limit) => value >= limit).map((limit) => `${name} >= ${limit}`);
