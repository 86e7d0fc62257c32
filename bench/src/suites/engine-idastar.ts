import { answerOf, search } from '@puzzles/engine';
import { dedicated, inPlace, KORF } from '../problems/fifteen-puzzle';
import { versus } from '../versus';

const total = (solve: (tiles: number[]) => number) => () =>
  KORF.reduce((sum, { tiles }) => sum + solve(tiles), 0);

versus({
  work: "IDA* in place, five of Korf's 15-puzzles",
  baselineName: 'dedicated recursion',
  target: 'at most 1.5',
  expected: KORF.reduce((sum, { moves }) => sum + moves, 0),
  engine: total((tiles) => answerOf(search(inPlace(tiles), { memo: 'none' }))),
  baseline: total(dedicated),
});
