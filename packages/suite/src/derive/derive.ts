/** The suite of any puzzle that is defined by its problem. */
import { createRandom, type GeneratedCase, type Puzzle } from '@puzzles/engine';
import { caseSpace, definitionOf, type CaseSpace } from '@puzzles/engine/solver';
import { cheapestFirst, type Candidate } from '../search/candidate';
import { chooseSuite } from '../search/choose';
import { explore } from '../search/explore';
import { createMeter } from '../study/meter';
import { EXPOSES } from './exposures';
import { createGrader } from './grade';
import { largeCases } from './large';
import { createBreeder, specimenOf, type Specimen } from './specimens';

type Case = GeneratedCase<unknown>;

export interface DeriveOptions {
  /** Default: 0. */
  seed?: number;
  /** How much work to do, as a multiple of the usual two or three seconds. */
  effort?: number;
}

/** The work of a search with an effort of 1. */
const BUDGET = 3_000_000;
/** The large cases get this much of it again. */
const LARGE_SHARE = 1 / 8;
const SIZE = 150;
/** A name for a mistake needs several wrong answers as evidence. */
const EXPOSURES = 3;

/** The cases of a puzzle whose rules are all in its problem, if any can be drawn. */
export function spaceOf(puzzle: Puzzle): CaseSpace | undefined {
  const definition = definitionOf(puzzle);
  const space = definition && caseSpace(definition, puzzle as Puzzle<object>);
  return (space?.drawOwn ?? space?.drawByTypes) && space;
}

function search(
  puzzle: Puzzle,
  space: CaseSpace,
  seeds: readonly unknown[],
  { seed = 0, effort = 1 }: DeriveOptions,
): Iterable<Candidate<Specimen>> {
  const [random, meter] = [createRandom(seed), createMeter()];
  return explore({
    random,
    seeds: seeds.map((position) => specimenOf(position as object)),
    ...createBreeder(puzzle, space, random, meter),
    key: ({ text }) => text,
    ...createGrader(puzzle, meter, BUDGET),
    rivals: 16,
    budget: effort * BUDGET,
    workDone: () => meter.work,
  });
}

function worth(goal: string, met: number): number {
  if (goal.startsWith(EXPOSES)) return met < EXPOSURES ? 24 : 1 / met;
  return (goal.includes('&') ? 2 : 12) / 12 ** met;
}

const caseOf = ({ value: { position, expected } }: Candidate<Specimen>): Case => ({
  position,
  expected: expected ?? -1,
});

/** The cases that are likeliest to catch a wrong solution, cheapest first. None if `spaceOf` has none. */
export function deriveSuite(puzzle: Puzzle, { seed = 0, effort = 1 }: DeriveOptions = {}): Case[] {
  const space = spaceOf(puzzle);
  if (!space) return [];
  const pool = [...search(puzzle, space, space.examples(), { seed, effort })];
  const longest = pool
    .toSorted((a, b) => caseOf(b).expected - caseOf(a).expected)
    .slice(0, EXPOSURES);
  const chosen = cheapestFirst([
    ...new Set([...chooseSuite({ pool, size: SIZE, worth }), ...longest]),
  ]);
  const texts = new Set(chosen.map(({ value }) => value.text));
  const large = largeCases(puzzle, space, createRandom(seed), effort * BUDGET * LARGE_SHARE);
  return [
    ...chosen.map(caseOf),
    ...large.filter(({ position }) => texts.size < texts.add(JSON.stringify(position)).size),
  ];
}

/**
 * Takes the search up again from the cases of a suite, and yields every case that it solves on the way.
 * Most of them are of rare kinds, or near one. It ends when the work is done or no new case turns up.
 */
export function* rareCases(
  puzzle: Puzzle,
  suite: readonly Case[],
  options: DeriveOptions,
): Generator<Case, void> {
  const space = spaceOf(puzzle);
  if (!space) return;
  const seeds = suite.map(({ position }) => position);
  for (const candidate of search(puzzle, space, seeds, options)) yield caseOf(candidate);
}
