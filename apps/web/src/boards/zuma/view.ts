import './zuma.css';
import type { ZumaExplanation, ZumaMove, ZumaPosition, ZumaStep } from '@puzzles/core-zuma';
import { plural } from '@puzzles/reporting';
import { onDemand } from '../../shell/onDemand';
import type { BoardView } from '../view';
import { Board } from './Board';
import { stepMs } from './frames';

function tell({ move, waves, after }: ZumaStep): string {
  const runs = waves.map(({ length, color }) => `${length} ${color}`).join(', then ');
  const vanished = runs === '' ? 'nothing vanishes' : `${runs} vanish`;
  return `${move.color} into gap ${move.index}; ${vanished}; ${plural(after.board.length, 'ball')} left`;
}

export const view: BoardView<ZumaPosition, ZumaMove, ZumaStep, ZumaExplanation> = {
  Board,
  Editor: onDemand('The editor', async () => (await import('./Editor')).Editor),
  Figure: onDemand('The figure', async () => (await import('./SplitFigure')).SplitFigure),
  tell,
  stepMs,
  difficulties: {
    easy: { size: 7, answer: 2, knobs: { colors: 3, hand: 4 } },
    medium: { size: 12, answer: 4, knobs: { colors: 4, hand: 5 } },
    hard: { size: 16, trap: 'pair-split' },
    expert: { size: 40, solvable: true },
  },
};
