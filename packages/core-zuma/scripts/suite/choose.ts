import { chooseSuite, describeCoverage, type Candidate } from '../../../suite/src';
import { readPosition } from '../../src/input/position';
import type { Game } from '../../src/judge/game';
import { workload } from '../../src/judge/workload';
import { MISTAKES } from '../../src/mistakes/mistakes';
import { shrink } from '../../src/shrink';
import { answerOf } from './games';
import { grade, sizeOf } from './pool';

const SIZE = 150;

/** Full boards with five colours in hand, too dear to be chosen: one needs every ball, one is lost. */
const HEAVIEST: readonly Game[] = [
  { board: 'BBRYYRRGGRRBWWBB', hand: 'YGRBW' },
  { board: 'WWBBGGRRYYWWBBGG', hand: 'GYWRB' },
];

/** They need two splits, which hardly any case does, so one would be too few. */
const TWO_SPLITS: readonly Game[] = [
  { board: 'GGWWBBWWBWWGGBGG', hand: 'BBBBB' },
  { board: 'YYGYYWWGWWBBWWYY', hand: 'GGBGG' },
  { board: 'BBRBBWWBBWWRWWBB', hand: 'RRRRB' },
];

/** The last ball clears all five colours, which defeats a bound that counts colours. */
const FIVE_WAVES: Game = { board: 'YRRGBWBBGGRYY', hand: 'WW' };

function* simpler(game: Game): Generator<Game> {
  for (const { board, hand } of shrink(readPosition(game))) yield { board, hand };
}

/** Single traits come first, and splits are what programs leave out. A second case is a spare. */
function worth(goal: string, met: number): number {
  const weight = goal.includes('&') ? 1 : goal.startsWith('moves') ? 4 : 12;
  return (weight * (goal.includes('split') ? 2 : 1)) / 12 ** met;
}

/** The suite, cheapest first: `clashes`, the smallest case of each mistake, and the best of `pool`. */
export function chooseGames(clashes: readonly Game[], pool: readonly Candidate<Game>[]): Game[] {
  const given = [...clashes, ...HEAVIEST, ...TWO_SPLITS, FIVE_WAVES];
  const own = { given, mistakes: MISTAKES, grade, answerOf, sizeOf, simpler };
  const suite = chooseSuite({ pool, size: SIZE, worth, own });
  console.error(describeCoverage(suite, pool));
  return suite.map(({ value }) => value).sort((a, b) => workload(a) - workload(b));
}
