import type { Mistake, Puzzle } from '@puzzles/engine';
import { deriveMistakes } from '@puzzles/suite';
import type { Case } from '../contestant';
import { drawAll, type Oracle } from './oracle';
import { proved, type OwnCase, type PlannedCase, type Solve } from './planned';
import { once } from './streams';

export interface SuiteOptions {
  /** A suite that was stored, in place of the puzzle's. */
  suite?: readonly OwnCase[];
  /** How long to search for a suite, as a multiple of the usual few seconds. Default: 1. */
  effort?: number;
}

/** A puzzle's suite and its catalogue of mistakes, each made when it is first needed. */
export interface Suite {
  /** Each gives one case. A stated answer is proved only then, so that the first case comes at once. */
  entries: () => Promise<(() => Promise<PlannedCase>)[]>;
  cases: () => Promise<readonly Case[]>;
  mistakes: () => Promise<readonly Mistake[]>;
}

/** The suite that was stored, or else the puzzle's own, or else the one derived from its rules. */
export function createSuite(
  puzzle: Puzzle,
  oracle: Oracle,
  solve: Solve,
  { suite: stored, effort }: SuiteOptions,
): Suite {
  const entries: Suite['entries'] = once(async () => {
    const stated: readonly OwnCase[] | undefined = stored ?? (await puzzle.judge.loadSuite?.());
    if (stated) {
      return stated.map((each, index) =>
        once(() => proved(solve, { label: `case ${index + 1} of the suite`, ...each }, 'suite')),
      );
    }
    const derived: PlannedCase[] = [];
    for await (const each of drawAll(oracle, { search: 'suite', effort }))
      derived.push({ ...each, source: 'suite' });
    return derived.map((each) => () => Promise.resolve(each));
  });

  const cases = once(async () => {
    const known: Case[] = [];
    for (const entry of await entries()) {
      const { position, expected } = await entry();
      if (expected !== undefined) known.push({ position, expected });
    }
    return known;
  });

  const mistakes = once(async () => {
    const own = (await puzzle.judge.loadMistakes?.()) ?? [];
    // Answers that were stored for the puzzle's own suite say nothing of another.
    const fitting = own.map((mistake) => ({
      ...mistake,
      versions: mistake.versions.map((each) => (stored ? { ...each, onSuite: undefined } : each)),
    }));
    return own.length > 0 ? fitting : deriveMistakes(puzzle, await cases());
  });
  return { entries, cases, mistakes };
}
