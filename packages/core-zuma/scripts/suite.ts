/**
 * Searches for Zuma's suite, and writes it to src/judge/cases.ts. It is seeded, so it writes the same
 * file each time; `--check` only compares. docs/mistakes.md describes the method.
 */
import { createRandom } from '@puzzles/engine';
import { writeCases } from '../../../scripts/write-source';
import { chooseGames } from './suite/choose';
import { findClashes } from './suite/clashes';
import { answerOf, lineOf } from './suite/games';
import { findPool } from './suite/pool';

const games = chooseGames(findClashes(createRandom(1)), findPool(createRandom(1)));
await writeCases(
  new URL('../src/judge/cases.ts', import.meta.url),
  games.map((game) => [lineOf(game), answerOf(game)]),
);
