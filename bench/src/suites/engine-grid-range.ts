import { answerOf, search } from '@puzzles/engine';
import { packed } from '../problems/crucible';
import { stringKeyLoop, typedArrayLoop } from '../problems/dijkstra-loops';
import { versus } from '../versus';

versus({
  work: 'Dijkstra on the day-17 grid, keys in a declared range',
  baselineName: 'typed-array loop, binary heap',
  expected: stringKeyLoop(),
  engine: () => answerOf(search(packed)),
  baseline: typedArrayLoop,
});
