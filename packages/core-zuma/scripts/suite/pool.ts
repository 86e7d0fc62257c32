import type { Random } from '@puzzles/engine';
import { explore, extremes, type Candidate } from '../../../suite/src';
import { colorsOf } from '../../src/input/position';
import { disguised } from '../../src/judge/disguise';
import type { Game } from '../../src/judge/game';
import { mutated } from '../../src/judge/mutate';
import { workload } from '../../src/judge/workload';
import { edgesOf } from './edges';
import { answerOf, KNOWN, randomGames, shapeOf, smallGames } from './games';
import { needsOf } from './needs';

const RANDOM_GAMES = 3000;
const STEPS = 100_000;

/** Balls count alike, and of two cases with as many the one with the shorter board is smaller. */
export const sizeOf = ({ board, hand }: Game): number => 1.01 * board.length + hand.length;

/**
 * A program may try a kind of move only while the board is small or plain, so each kind that a case
 * can need is kept where the board is at its most varied. Balls and colours break ties.
 */
function scoresOf({ board, hand }: Game, answer: number, needs: string[]): Record<string, number> {
  const runs = board.match(/(.)\1*/g)?.length ?? 0;
  const traits = [`answer ${answer}`, ...needs.filter((need) => /^split as move \d$/.test(need))];
  const tieBreak = board.length / 20 + colorsOf(board).length / 200;
  return {
    ...extremes(answer > 0 ? traits : [], { runs: runs + tieBreak }),
    ...extremes(
      traits.slice(1, 2).map(() => 'a split'),
      {
        colours: colorsOf(board).length + tieBreak,
        'colours in hand': colorsOf(hand).length,
        'spare balls': hand.length - answer + tieBreak,
      },
    ),
  };
}

export function grade(game: Game): Candidate<Game> {
  const answer = answerOf(game);
  const needs = answer > 0 ? needsOf(game, answer) : [];
  const goals = [...edgesOf(game, answer), ...needs];
  // A right solution in Python tries some 100,000 boards in a second.
  const cost = 1 + sizeOf(game) / 40 + workload(game) / 300_000;
  return { value: game, goals: [...new Set(goals)], scores: scoresOf(game, answer, needs), cost };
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
