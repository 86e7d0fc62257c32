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
  /** Ways to draw a fresh case. They share the work, and not the tries. */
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
  /** How much of the work a lead or a draw deserves, beside the others. Default: 1. */
  appeal?: (account: Readonly<Account>) => number;
  /** A step draws this many leads, and follows the one that has had least. Default: 6. */
  rivals?: number;
}

/** What a goal, a score or a way to draw has cost so far. */
export interface Account {
  /** The goal or the score. Empty for a way to draw. */
  name: string;
  /** The work spent on it. For a goal, that includes every case that met it by the way. */
  spent: number;
  /** About the work of one try. */
  price: number;
  /** How many of its latest tries in a row gave no new case. */
  misses: number;
}

/** A goal or a record, with the cases to mutate for its sake. */
interface Lead<C> extends Account {
  record: number;
  /** The cheapest few cases that meet it, and the latest few, so that the search does not get stuck. */
  cheapest: Candidate<C>[];
  latest: Candidate<C>[];
}

const KEPT = 3;
/** A lead is followed only once it can afford this many tries, and never by way of a much dearer case. */
const TRIES = 20;
const DEARER = 3;
/** The share of the work that goes to fresh cases. */
const FRESH = 1 / 4;
/** When this many tries in a row give no new case, there are probably none left. */
const PATIENCE = 5000;

const accountOf = (name: string): Account => ({ name, spent: 0, price: 0, misses: 0 });

const leastBy = <T>(items: readonly T[], amountOf: (item: T) => number): T =>
  items.reduce((a, b) => (amountOf(b) < amountOf(a) ? b : a));

function keep<C>(lead: Lead<C>, candidate: Candidate<C>, work: number): void {
  if (work > DEARER * lead.price) return;
  if (DEARER * work < lead.price) Object.assign(lead, { cheapest: [], latest: [] });
  lead.price = Math.min(lead.price, work);
  if (lead.latest.push(candidate) > KEPT) lead.latest.shift();
  if (candidate.cost < (lead.cheapest.at(KEPT - 1)?.cost ?? Infinity)) {
    lead.cheapest = cheapestFirst([...lead.cheapest, candidate]).slice(0, KEPT);
  }
}

/** Grades the seeds, and then fresh cases and mutations. Yields each one that has a goal or a score. */
export function* explore<C>(exploration: Exploration<C>): Generator<Candidate<C>, void> {
  let [tries, lastFind] = [0, 0];
  const { random, seeds, mutate, key, grade, budget, workDone = () => tries } = exploration;
  const { appeal = () => 1, rivals = 6 } = exploration;
  const debtOf = (account: Account): number =>
    (account.spent + TRIES * account.price) / appeal(account);
  const draws = (exploration.draws ?? []).map((draw) => ({ ...accountOf(''), draw, tries: 0 }));
  const seen = new Set<string>();
  const leads: Lead<C>[] = [];
  const byName = new Map<string, Lead<C>>();

  function leadOf(name: string): Lead<C> {
    let lead = byName.get(name);
    if (!lead) {
      lead = { ...accountOf(name), price: Infinity, record: -Infinity, cheapest: [], latest: [] };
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
      keep(lead, candidate, work);
      return lead.name;
    });
    for (const [name, score] of Object.entries(candidate.scores ?? {})) {
      const lead = leadOf(name);
      // A record that has just fallen may well fall again, so its lead is let off half its debt.
      if (score > lead.record) {
        Object.assign(lead, { record: score, spent: lead.spent / 2, price: Infinity });
      }
      if (score === lead.record) keep(lead, candidate, work);
    }
  }

  /** Makes a case and grades it, at the expense of `payer`. */
  function* visit(make: () => C | undefined, payer = accountOf('')): Generator<Candidate<C>, void> {
    const before = workDone();
    tries++;
    const value = make();
    const isNew = value !== undefined && seen.size < seen.add(key(value)).size;
    const candidate = isNew ? grade(value) : undefined;
    if (candidate) lastFind = tries;
    const work = workDone() - before;
    payer.spent += work;
    payer.misses = candidate ? 0 : payer.misses + 1;
    if (!candidate || (candidate.goals.length === 0 && !candidate.scores)) return;
    note(candidate, work);
    yield candidate;
  }

  for (const seed of seeds) yield* visit(() => seed);
  const start = workDone();
  const hasHope = (): boolean => tries - lastFind < PATIENCE && leads.length + draws.length > 0;
  while (workDone() - start < budget && hasHope()) {
    const drawn = draws.reduce((sum, { spent }) => sum + spent, 0);
    if (leads.length === 0 || (draws.length > 0 && drawn <= FRESH * (workDone() - start))) {
      const source = leastBy(draws, debtOf);
      yield* visit(source.draw, source);
      source.price = source.spent / ++source.tries;
    } else {
      const lead = leastBy(
        Array.from({ length: rivals }, () => random.pick(leads)),
        debtOf,
      );
      yield* visit(() => mutate(random.pick([...lead.cheapest, ...lead.latest]).value), lead);
    }
  }
}
