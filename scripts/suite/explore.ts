import { cheapestFirst, type Candidate } from './candidate';

export interface Exploration<C> {
  seeds: Iterable<C>;
  steps: number;
  random: { pick<T>(items: readonly T[]): T };
  /** A random case near this one, or undefined if the judge would not send it. */
  mutate: (value: C) => C | undefined;
  /** Equal for cases that are not worth grading twice. */
  key: (value: C) => string;
  grade: (value: C) => Candidate<C>;
}

interface Tally<C> {
  goal: string;
  /** How many cases have met the goal. */
  hits: number;
  /** The cheapest few of them, and the latest few, so that the search does not get stuck. */
  cheapest: Candidate<C>[];
  latest: Candidate<C>[];
}

const KEPT = 3;
/** A step draws this many goals and follows the rarest. */
const DRAWS = 6;

/**
 * Grades the seeds, and then mutations of the cases that meet rare goals, since rare cases lie close
 * together. Gives every case that meets a goal.
 */
export function explore<C>(exploration: Exploration<C>): Candidate<C>[] {
  const { seeds, steps, random, mutate, key, grade } = exploration;
  const seen = new Set<string>();
  const pool: Candidate<C>[] = [];
  const byGoal = new Map<string, Tally<C>>();
  const tallies: Tally<C>[] = [];

  function count(goal: string, candidate: Candidate<C>): Tally<C> {
    const tally = byGoal.get(goal) ?? { goal, hits: 0, cheapest: [], latest: [] };
    if (tally.hits === 0) {
      byGoal.set(goal, tally);
      tallies.push(tally);
    }
    tally.latest[tally.hits++ % KEPT] = candidate;
    if (candidate.cost < (tally.cheapest.at(KEPT - 1)?.cost ?? Infinity)) {
      tally.cheapest = cheapestFirst([...tally.cheapest, candidate]).slice(0, KEPT);
    }
    return tally;
  }

  function visit(value: C | undefined): void {
    if (value === undefined || seen.has(key(value))) return;
    seen.add(key(value));
    const candidate = grade(value);
    // The pool shares one copy of each goal's text.
    candidate.goals = candidate.goals.map((goal) => count(goal, candidate).goal);
    if (candidate.goals.length > 0) pool.push(candidate);
  }

  for (const seed of seeds) visit(seed);
  for (let step = 0; step < steps; step++) {
    const drawn = Array.from({ length: DRAWS }, () => random.pick(tallies));
    const { cheapest, latest } = drawn.reduce((a, b) => (b.hits < a.hits ? b : a));
    visit(mutate(random.pick([...cheapest, ...latest]).value));
  }
  return pool;
}

/** The cheapest case of each goal, cheapest first. */
export function championsOf<C>(pool: readonly Candidate<C>[]): Candidate<C>[] {
  const met = new Set<string>();
  return cheapestFirst(pool).filter(({ goals }) => {
    const before = met.size;
    for (const goal of goals) met.add(goal);
    return met.size > before;
  });
}
