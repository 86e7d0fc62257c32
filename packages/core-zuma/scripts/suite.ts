/**
 * Searches for Zuma's suite, and adds what it finds to src/judge/cases.ts. It is seeded, so it writes the same
 * file each time; `--check` only compares. docs/mistakes.md describes the method.
 */
import { createRandom } from '@puzzles/engine';
import { writeCases } from '../../../scripts/write-source';
import { additionsTo } from '../../suite/src';
import { SUITE } from '../src/judge/suite';
import { MISTAKES } from '../src/mistakes/mistakes';
import { chooseGames } from './suite/choose';
import { findClashes } from './suite/clashes';
import { answerOf, lineOf } from './suite/games';
import { findPool, grade } from './suite/pool';

const stored = SUITE.map(({ position: { board, hand } }) => ({ board, hand }));
const found = chooseGames(findClashes(createRandom(1)), findPool(createRandom(1)));
const games = [...stored, ...additionsTo(stored, found, { mistakes: MISTAKES, answerOf, grade })];
await writeCases(
  new URL('../src/judge/cases.ts', import.meta.url),
  games.map((game) => [lineOf(game), answerOf(game)]),
);
