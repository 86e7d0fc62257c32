import './cuberoll.css';
import type { CubeRollPosition } from '@puzzles/core-cuberoll';
import { onDemand } from '../../shell/onDemand';
import type { BoardView } from '../view';
import { Board } from './Board';
import { inFull } from './numerals';

/** As long as the cube's transition in cuberoll.css. */
const ROLL_MS = 600;

export const view: BoardView<CubeRollPosition, bigint> = {
  Board,
  Editor: onDemand('The editor', async () => (await import('./Editor')).Editor),
  tell: ({ before, after }) =>
    `from ${inFull(BigInt(before.start))} to ${inFull(BigInt(after.start))}`,
  stepMs: () => ROLL_MS,
  difficulties: {
    easy: { size: 2, answer: 2 },
    medium: { size: 2, trap: 'overshoot' },
    hard: { size: 3, answer: 3 },
    expert: { size: 4, trap: 'four-rolls' },
  },
};
