import type { Judge, JudgeExtras } from '@puzzles/engine';
import type { ZumaPosition } from '../input/position';
import { zumaProblem } from '../problem';
import { disguised } from './disguise';
import { mutated } from './mutate';
import { workload } from './workload';

/** How LeetCode calls a solution. */
export const judge: Judge<ZumaPosition> & JudgeExtras<ZumaPosition> = {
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
  disguise: (position, random) => ({ ...position, ...disguised(random, position) }),
  mutate(position, random) {
    const game = mutated(random, position);
    return game && { ...position, ...game };
  },
  plainProblem: zumaProblem,
  slowAdvice:
    'Remember each board together with its sorted hand, and try each colour of the hand once. Most gaps ' +
    'can be left out: try a ball only at the left end of a run of its own colour, or between two equal ' +
    'balls of another colour. That rule is tested and not proved: no case within the limits is known to defeat it.',
  loadSuite: async () => (await import('./suite')).SUITE,
  loadMistakes: async () => (await import('../mistakes/catalogue')).CATALOGUE,
};
