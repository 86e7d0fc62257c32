import type { Judge } from '@puzzles/engine';
import type { CubeRollPosition } from '../rules';
import { disguised } from './disguise';
import { gameOf } from './game';
import { workload } from './workload';

/** How TopCoder calls a solution. */
export const judge: Judge<CubeRollPosition> = {
  name: 'TopCoder',
  processPerCase: true,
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
  disguise: (position, random) => disguised(random, gameOf(position)),
  loadSuite: async () => (await import('./suite')).SUITE,
  loadMistakes: async () => (await import('../mistakes/catalogue')).CATALOGUE,
};
