import { InputError } from '@puzzles/engine';
import type { Cell } from '../cell';
import type { CubeRollPosition } from '../rules';
import { fault } from './check';

export const JUDGE_MAX_CELL = 100_000;
export const JUDGE_MAX_HOLES = 50;

/** Why TopCoder would not send this case, or undefined if it could. */
export function judgeObjection({ start, goal, holes }: CubeRollPosition): InputError | undefined {
  if (holes.length < 1 || holes.length > JUDGE_MAX_HOLES) {
    const message = `there are ${holes.length} holes; TopCoder sends 1 to ${JUDGE_MAX_HOLES}`;
    return new InputError(message, 'holes');
  }
  const cells: Cell[] = [start, goal, ...holes];
  for (const [place, cell] of cells.entries()) {
    const isOutside = cell < 1 || cell > JUDGE_MAX_CELL;
    if (!isOutside && cells.indexOf(cell) === place) continue;
    const complaint = isOutside
      ? `is ${cell}; TopCoder sends cells from 1 to ${JUDGE_MAX_CELL}`
      : `repeats cell ${cell}; TopCoder never sends two equal cells`;
    return place < 2
      ? fault(place === 0 ? 'start' : 'goal', undefined, complaint)
      : fault('holes', place - 2, complaint);
  }
  return undefined;
}
