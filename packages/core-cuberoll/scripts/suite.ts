/**
 * Searches for CubeRoll's suite, and adds what it finds to src/judge/cases.ts. It is seeded, so it writes the
 * same file each time; `--check` only compares. docs/mistakes.md describes the method.
 */
import { createRandom } from '@puzzles/engine';
import {
  additionsTo,
  chooseSuite,
  describeCoverage,
  explore,
  type Candidate,
} from '../../suite/src';
import { writeCases } from '../../../scripts/write-source';
import { gameOf, type Game } from '../src/judge/game';
import { mutated } from '../src/judge/mutate';
import { SUITE } from '../src/judge/suite';
import { workload } from '../src/judge/workload';
import { MISTAKES } from '../src/mistakes/mistakes';
import { shrink } from '../src/shrink';
import { answerOf, drawGame, lineOf, ROOMY_GAMES, SHORT_GAMES } from './suite/games';
import { goalsOf, scoresOf } from './suite/goals';

const SIZE = 150;
const DRAWS = 25_000;
const MUTATIONS = 10_000;

const sizeOf = (game: Game): number => lineOf(game).length;

function grade(game: Game): Candidate<Game> {
  // A right search in C++ tries some 30 million rolls between two far holes.
  const cost = 1 + sizeOf(game) / 400 + workload(game) / 30_000_000;
  return { value: game, goals: [...new Set(goalsOf(game))], scores: scoresOf(game), cost };
}

/** A wrong program is slow on a long distance, so steps that save no digit are not tried. */
const simpler = (game: Game): Game[] =>
  Array.from(shrink(game), gameOf).filter((next) => sizeOf(next) < sizeOf(game));

const random = createRandom(1);
const drawn = Array.from({ length: DRAWS }, () => drawGame(random) ?? []).flat();
const pool = [
  ...explore({
    seeds: [...drawn, ...ROOMY_GAMES],
    budget: MUTATIONS,
    random,
    mutate: (game) => mutated(random, game),
    key: lineOf,
    grade,
  }),
];
const candidates = [...SHORT_GAMES, ...ROOMY_GAMES];
const own = { candidates, mistakes: MISTAKES, grade, answerOf, sizeOf, simpler };
const suite = chooseSuite({ pool, size: SIZE, own });
console.error(describeCoverage(suite, pool));

const stored = SUITE.map(({ position }) => position);
const found = suite
  .map(({ value }) => value)
  .sort((a, b) => workload(a) - workload(b) || sizeOf(a) - sizeOf(b));
const games = [...stored, ...additionsTo(stored, found, own)];
await writeCases(
  new URL('../src/judge/cases.ts', import.meta.url),
  games.map((game) => [lineOf(game), answerOf(game)]),
);
