import type { Random } from '@puzzles/engine';
import { explore, type Candidate } from '../../../suite/src';
import { disguised } from '../../src/judge/disguise';
import type { Game } from '../../src/judge/game';
import { workload } from '../../src/judge/workload';
import { edgesOf } from './edges';
import { answerOf, KNOWN, mutated, randomGames, shapeOf, smallGames } from './games';
import { needsOf } from './needs';

const RANDOM_GAMES = 3000;
const STEPS = 100_000;

/** Balls count alike, and of two cases with as many the one with the shorter board is smaller. */
export const sizeOf = ({ board, hand }: Game): number => 1.01 * board.length + hand.length;

export function grade(game: Game): Candidate<Game> {
  const answer = answerOf(game);
  const goals = [...edgesOf(game, answer), ...(answer > 0 ? needsOf(game, answer) : [])];
  // A right solution in Python tries some 100,000 boards in a second.
  const cost = 1 + sizeOf(game) / 40 + workload(game) / 300_000;
  return { value: game, goals: [...new Set(goals)], cost };
}

/** The cases that the suite is chosen from. */
export function findPool(random: Random): Candidate<Game>[] {
  // Some solutions hard-code the answer to a famous case, so none is taken as it stands.
  const seeds = [
    ...smallGames(random),
    ...KNOWN.map((game) => disguised(random, game)),
    ...randomGames(random, RANDOM_GAMES),
  ];
  return [
    ...explore({
      seeds,
      budget: STEPS,
      random,
      mutate: (game) => mutated(random, game),
      key: shapeOf,
      grade,
    }),
  ];
}
