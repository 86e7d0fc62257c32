import { search } from '@puzzles/engine';
import { textPuzzle } from '../problems/eight-puzzle';
import { mapLoop } from '../problems/map-loop';
import { versus } from '../versus';

versus({
  work: 'BFS over the whole 8-puzzle, string keys',
  baselineName: 'Map loop',
  rounds: 9,
  expected: 181_440,
  engine: () => search(textPuzzle).stats.stored,
  baseline: () => mapLoop(textPuzzle),
});
