import { maximize, type RewardProblem } from '@puzzles/engine';
import { bound, memoisedRecursion, valves } from '../problems/valves';
import { versus } from '../versus';

function mostOf(problem: RewardProblem<number, number>): number {
  const result = maximize(problem);
  return result.status === 'solved' ? result.value : NaN;
}

const expected = memoisedRecursion();
for (const [name, problem] of [
  ['no bound', valves],
  ['a bound', { ...valves, bound }],
] as const) {
  versus({
    work: `maximize on 15 valves and 30 minutes, with ${name}`,
    baselineName: 'memoised recursion',
    rounds: 9,
    expected,
    engine: () => mostOf(problem),
    baseline: memoisedRecursion,
  });
}
