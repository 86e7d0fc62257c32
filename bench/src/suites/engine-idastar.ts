import { answerOf, search } from '@puzzles/engine';
import { bareRecursion, dedicated, inPlace } from '../problems/fifteen-puzzle';
import { chosenInstances, totalMoves } from '../problems/korf';
import { versus } from '../versus';

const instances = chosenInstances('12,42,55,79,97');

const total = (solve: (tiles: number[]) => number) => () =>
  instances.reduce((sum, { tiles }) => sum + solve(tiles), 0);

versus({
  work: "IDA* in place under the Manhattan distance, five of Korf's 15-puzzles",
  baselineName: 'dedicated recursion',
  rounds: 15,
  expected: totalMoves(instances),
  engine: total((tiles) => answerOf(search(inPlace(tiles), { memo: 'none' }))),
  baseline: total(dedicated),
});

versus({
  work: "The same, beside a recursion that calls the problem's functions and does nothing else",
  baselineName: 'bare recursion',
  rounds: 15,
  expected: totalMoves(instances),
  engine: total((tiles) => answerOf(search(inPlace(tiles), { memo: 'none' }))),
  baseline: total(bareRecursion),
});
