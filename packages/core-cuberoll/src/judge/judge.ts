import type { Judge, JudgeExtras } from '@puzzles/engine';
import { cubeRollProblem } from '../problem';
import type { CubeRollPosition } from '../rules';
import { disguised } from './disguise';
import { gameOf } from './game';
import { mutated } from './mutate';
import { workload } from './workload';

/** How TopCoder calls a solution. */
export const judge: Judge<CubeRollPosition> & JudgeExtras<CubeRollPosition> = {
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
  mutate: (position, random) => mutated(random, gameOf(position)),
  plainProblem: cubeRollProblem,
  slowAdvice:
    'Only the nearest hole on each side matters, and no case needs more than four rolls. So list the ' +
    'cells one roll from the start and those one roll from the goal: the answer is 2 if the lists share a ' +
    'cell, 3 if two of their cells are one roll apart, and otherwise 4. Where a side has no hole, two ' +
    'rolls do unless the distance is of the form 4k + 2 and no sum of two squares, and then three do.',
  loadSuite: async () => (await import('./suite')).SUITE,
  loadMistakes: async () => (await import('../mistakes/catalogue')).CATALOGUE,
};
