import type { Judge } from '@puzzles/engine';
import type { ZumaPosition } from '../input/position';
import { disguised } from './disguise';
import { workload } from './workload';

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
  disguise: (position, random) => ({ ...position, ...disguised(random, position) }),
  loadSuite: async () => (await import('./suite')).SUITE,
  loadMistakes: async () => (await import('../mistakes/catalogue')).CATALOGUE,
};
