import type { Judge } from '@puzzles/engine';
import type { ZumaPosition } from '../input/position';

/** How many boards a search over every gap can reach, if no run ever vanishes. */
function workload({ board, hand }: ZumaPosition): number {
  const balls = hand.split('');
  // Equal balls played in another order give the same board, hence the division.
  return balls.reduce((boards, ball, played) => {
    const equals = balls.slice(0, played + 1).filter((each) => each === ball).length;
    return (boards * (board.length + played + 1)) / equals;
  }, 1);
}

/** How LeetCode calls a solution. */
export const judge: Judge<ZumaPosition> = {
  name: 'LeetCode 488',
  functionName: 'findMinStep',
  signature: {
    className: 'Solution',
    parameters: [
      { name: 'board', type: 'string' },
      { name: 'hand', type: 'string' },
    ],
  },
  arguments: ({ board, hand }) => [board, hand],
  workload,
};
