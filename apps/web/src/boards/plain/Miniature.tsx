import type { ReactNode } from 'react';
import type { MiniatureProps } from '../../lab/lab-view';
import { Picture } from './Picture';
import { sketchOf } from './sketch';

export function Miniature({ puzzle, position }: MiniatureProps<unknown>): ReactNode {
  return <Picture sketch={sketchOf(puzzle, position)} />;
}
