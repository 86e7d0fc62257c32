import type { ZumaPosition } from '@puzzles/core-zuma';
import type { LabView } from '../../lab/lab-view';
import { Miniature } from './Miniature';

function explainMove(move: string): string {
  const [color, gap] = move.split('@');
  return `${move} puts the ball ${color} into gap ${gap}. Gap 0 is at the left end.`;
}

export const labView: LabView<ZumaPosition> = { Miniature, explainMove };
