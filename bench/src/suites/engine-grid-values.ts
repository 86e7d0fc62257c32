import { answerOf, search } from '@puzzles/engine';
import { byValue } from '../problems/crucible';
import { stringKeyLoop, typedArrayLoop } from '../problems/dijkstra-loops';
import { versus } from '../versus';

versus({
  work: 'Dijkstra on the day-17 grid, states compared by value',
  baselineName: 'Map loop, string keys',
  rounds: 9,
  expected: typedArrayLoop(),
  engine: () => answerOf(search(byValue)),
  baseline: stringKeyLoop,
});
