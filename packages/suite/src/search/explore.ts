/**
 * The search for cases. Rare cases lie close together, so it mutates those that meet a rare goal or
 * hold a record. It reads no clock, and so finds the same cases on every machine.
 */
import type { Random } from '@puzzles/engine';
import { cheapestFirst, type Candidate } from './candidate';

export interface Exploration<C> {
  random: Random;
  /** The cases to start from. */
  seeds: Iterable<C>;
  /** Ways to draw a fresh case. Each gets the same share of the work, however dear its cases are. */
  draws?: readonly (() => C | undefined)[];
  /** A random case near this one, or undefined if the judge would not send it. */
  mutate: (value: C) => C | undefined;
  /** Equal for cases that are not worth grading twice. */
  key: (value: C) => string;
  /** Undefined for a case that is too heavy to grade. */
  grade: (value: C) => Candidate<C> | undefined;
  /** How much work to do after the seeds. */
  budget: number;
  /** How much work the functions above have done. Default: one for each case tried. */
  workDone?: () => number;
}

/** A goal or a record, with the cases to mutate for its sake. */
interface Lead<C> {
  name: string;
  /** The work spent on it. For a goal, that includes every case that met it by the way. */
  spent: number;
  record: number;
  /** The cheapest few cases that meet it, and the latest few, so that the search does not get stuck. */
  cheapest: Candidate<C>[];
  latest: Candidate<C>[];
}

const KEPT = 3;
/** A step draws this many leads, and follows the one that has had least. */
const RIVALS = 6;
/** The share of the work that goes to fresh cases. */
const FRESH = 1 / 4;

const leastSpent = <T extends { spent: number }>(items: readonly T[]): T =>
  items.reduce((a, b) => (b.spent < a.spent ? b : a));

function keep<C>(lead: Lead<C>, candidate: Candidate<C>): void {
  if (lead.latest.push(candidate) > KEPT) lead.latest.shift();
  if (candidate.cost < (lead.cheapest.at(KEPT - 1)?.cost ?? Infinity)) {
    lead.cheapest = cheapestFirst([...lead.cheapest, candidate]).slice(0, KEPT);
  }
}

/** Grades the seeds, and then fresh cases and mutations. Yields each one that has a goal or a score. */
export function* explore<C>(exploration: Exploration<C>): Generator<Candidate<C>, void> {
  let tries = 0;
  const { random, seeds, mutate, key, grade, budget, workDone = () => tries } = exploration;
  const draws = (exploration.draws ?? []).map((draw) => ({ draw, spent: 0 }));
  const seen = new Set<string>();
  const leads: Lead<C>[] = [];
  const byName = new Map<string, Lead<C>>();

  function leadOf(name: string): Lead<C> {
    let lead = byName.get(name);
    if (!lead) {
      lead = { name, spent: 0, record: -Infinity, cheapest: [], latest: [] };
      byName.set(name, lead);
      leads.push(lead);
    }
    return lead;
  }

  function note(candidate: Candidate<C>, work: number): void {
    // All cases share one copy of each goal's text.
    candidate.goals = candidate.goals.map((goal) => {
      const lead = leadOf(goal);
      lead.spent += work;
      keep(lead, candidate);
      return lead.name;
    });
    for (const [name, score] of Object.entries(candidate.scores ?? {})) {
      const lead = leadOf(name);
      // A record that has just fallen may well fall again, so its lead is let off half its debt.
      if (score > lead.record) {
        Object.assign(lead, { record: score, spent: lead.spent / 2, cheapest: [], latest: [] });
      }
      if (score === lead.record) keep(lead, candidate);
    }
  }

  /** Makes a case and grades it, at the expense of `payer`. */
  function* visit(make: () => C | undefined, payer = { spent: 0 }): Generator<Candidate<C>, void> {
    const before = workDone();
    tries++;
    const value = make();
    const isNew = value !== undefined && seen.size < seen.add(key(value)).size;
    const candidate = isNew ? grade(value) : undefined;
    const work = workDone() - before;
    payer.spent += work;
    if (!candidate || (candidate.goals.length === 0 && !candidate.scores)) return;
    note(candidate, work);
    yield candidate;
  }

  for (const seed of seeds) yield* visit(() => seed);
  const start = workDone();
  while (workDone() - start < budget && leads.length + draws.length > 0) {
    const drawn = draws.reduce((sum, { spent }) => sum + spent, 0);
    if (leads.length === 0 || (draws.length > 0 && drawn <= FRESH * (workDone() - start))) {
      const source = leastSpent(draws);
      yield* visit(source.draw, source);
    } else {
      const lead = leastSpent(Array.from({ length: RIVALS }, () => random.pick(leads)));
      yield* visit(() => mutate(random.pick([...lead.cheapest, ...lead.latest]).value), lead);
    }
  }
}
