/** From the many cases that a search has graded, the few that a suite holds. */
import { cheapestFirst, type Candidate } from './candidate';
import { cover } from './cover';
import { withSmallest, type Catalogue } from './smallest';

export interface Choice<C> {
  /** What `explore` found. */
  pool: readonly Candidate<C>[];
  /** How many cases to fill up to. The given ones, the mistakes' and the records' may be more. */
  size: number;
  /** What a goal gains when `met` cases already meet it. It must not rise with `met`. */
  worth?: (goal: string, met: number) => number;
  /** What a puzzle adds of its own. */
  own?: Catalogue<C> & {
    /** Cases that the suite holds in any event. */
    given?: readonly C[];
    /** Further cases that may expose a mistake. */
    candidates?: readonly C[];
    grade: (value: C) => Candidate<C>;
  };
}

/** Single traits come first. A second case is a spare. */
const usualWorth = (goal: string, met: number): number => (goal.includes('&') ? 1 : 12) / 12 ** met;

/** The cheapest case of each goal, cheapest first. */
export function championsOf<C>(pool: readonly Candidate<C>[]): Candidate<C>[] {
  const met = new Set<string>();
  return cheapestFirst(pool).filter(({ goals }) => {
    const before = met.size;
    for (const goal of goals) met.add(goal);
    return met.size > before;
  });
}

/** For each score, the cheapest case that holds its record. */
export function recordHolders<C>(pool: readonly Candidate<C>[]): Map<string, Candidate<C>> {
  const holders = new Map<string, Candidate<C>>();
  for (const candidate of cheapestFirst(pool)) {
    for (const [name, score] of Object.entries(candidate.scores ?? {})) {
      if (score > (holders.get(name)?.scores?.[name] ?? -Infinity)) holders.set(name, candidate);
    }
  }
  return holders;
}

/**
 * The given cases, the smallest case of each mistake, the holder of each record, and then the cases
 * that meet most further goals for their cost. Throws if no case exposes some version of a mistake.
 */
export function chooseSuite<C>({ pool, size, worth = usualWorth, own }: Choice<C>): Candidate<C>[] {
  const required = [...recordHolders(pool).values()];
  if (own) {
    const varied = new Set([...championsOf(pool), ...cover([], pool, 3 * size, worth)]);
    const candidates = [...Array.from(varied, ({ value }) => value), ...(own.candidates ?? [])];
    required.unshift(...withSmallest(own.given ?? [], candidates, own).map(own.grade));
  }
  return cover(required, pool, size, worth);
}
