import type { Mistake } from '@puzzles/engine';
import type { Game } from '../judge/game';
import { CASCADE_MISTAKES } from './cascades';
import { KEY_MISTAKES } from './keys';

import { MOVE_MISTAKES } from './moves';

/** Every known mistake. After a change here, `pnpm suite` must be run again. */
export const MISTAKES: readonly Mistake<Game>[] = [
  ...MOVE_MISTAKES,
  ...CASCADE_MISTAKES,
  ...KEY_MISTAKES,
];
