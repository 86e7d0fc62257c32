import type { Candidate } from '../../../../scripts/suite/candidate';
import { cover, describeCoverage } from '../../../../scripts/suite/cover';
import { championsOf } from '../../../../scripts/suite/explore';
import { withSmallest } from '../../../../scripts/suite/smallest';
import { readPosition } from '../../src/input/position';
import type { Game } from '../../src/judge/game';
import { workload } from '../../src/judge/workload';
import { MISTAKES } from '../../src/mistakes/mistakes';
import { shrink } from '../../src/shrink';
import { answerOf, SLOWEST } from './games';
import { grade, sizeOf } from './pool';

const SIZE = 150;

function* simpler(game: Game): Generator<Game> {
  for (const { board, hand } of shrink(readPosition(game))) yield { board, hand };
}

/** Single traits come first, and splits are what programs leave out. A second case is a spare. */
function worth(goal: string, met: number): number {
  const weight = goal.includes('&') ? 1 : goal.startsWith('moves') ? 4 : 12;
  return (weight * (goal.includes('split') ? 2 : 1)) / 12 ** met;
}

/** The suite, cheapest first: `clashes`, the smallest case of each mistake, and the best of `pool`. */
export function chooseSuite(clashes: readonly Game[], pool: readonly Candidate<Game>[]): Game[] {
  const champions = championsOf(pool).map(({ value }) => value);
  const required = withSmallest([...clashes, SLOWEST], champions, MISTAKES, {
    answerOf,
    sizeOf,
    simpler,
  });
  const suite = cover(required.map(grade), pool, SIZE, worth);
  console.error(describeCoverage(suite, pool));
  return suite.map(({ value }) => value).sort((a, b) => workload(a) - workload(b));
}
