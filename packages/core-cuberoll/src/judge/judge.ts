import type { Judge } from '@puzzles/engine';
import type { CubeRollPosition } from '../rules';

/** The rolls that a search tries: the cells that it can reach, times the rolls from each. */
function workload({ start, goal, holes }: CubeRollPosition): number {
  const [low, high] = [Number(start), Number(goal)].sort((a, b) => a - b);
  const cells = holes.map(Number);
  if (cells.some((hole) => low <= hole && hole <= high)) return 1;
  const left = cells.reduce((last, hole) => (hole < low ? Math.max(last, hole) : last), -Infinity);
  const right = cells.reduce((last, hole) => (hole > high ? Math.min(last, hole) : last), Infinity);
  return (Number.isFinite(right - left) ? right - left : high - low + 1) ** 1.5;
}

/** How TopCoder calls a solution. */
export const judge: Judge<CubeRollPosition> = {
  name: 'TopCoder',
  functionName: 'getMinimumSteps',
  signature: {
    className: 'CubeRoll',
    parameters: [
      { name: 'initPos', type: 'int' },
      { name: 'goalPos', type: 'int' },
      { name: 'holePos', type: 'int[]' },
    ],
  },
  arguments: ({ start, goal, holes }) => [start, goal, [...holes]],
  workload,
};
