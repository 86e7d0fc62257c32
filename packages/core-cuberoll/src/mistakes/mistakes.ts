import type { Mistake } from '@puzzles/engine';
import type { Game } from '../judge/game';
import { ARITHMETIC_MISTAKES } from './arithmetic';
import { HOLE_MISTAKES } from './holes';
import { ROLL_MISTAKES } from './rolls';

/** Every known mistake. The tests check that the suite exposes each version. */
export const MISTAKES: readonly Mistake<Game>[] = [
  ...ROLL_MISTAKES,
  ...ARITHMETIC_MISTAKES,
  ...HOLE_MISTAKES,
];
