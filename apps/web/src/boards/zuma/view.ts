import './zuma.css';
import type { ZumaExplanation, ZumaMove, ZumaPosition, ZumaStep } from '@puzzles/core-zuma';
import { plural } from '@puzzles/reporting';
import type { BoardView } from '../view';
import { Board } from './Board';
import { Editor } from './Editor';
import { stepMs } from './frames';
import { SplitFigure } from './SplitFigure';

function tell({ move, waves, after }: ZumaStep): string {
  const runs = waves.map(({ length, color }) => `${length} ${color}`).join(', then ');
  const vanished = runs === '' ? 'nothing vanishes' : `${runs} vanish`;
  return `${move.color} into gap ${move.index}; ${vanished}; ${plural(after.board.length, 'ball')} left`;
}

export const view: BoardView<ZumaPosition, ZumaMove, ZumaStep, ZumaExplanation> = {
  Board,
  Editor,
  Figure: SplitFigure,
  tell,
  stepMs,
  difficulties: {
    easy: { size: 7, answer: 2, knobs: { colors: 3, hand: 4 } },
    medium: { size: 12, answer: 4, knobs: { colors: 4, hand: 5 } },
    hard: { size: 16, trap: 'pair-split' },
    expert: { size: 40, solvable: true },
  },
};
