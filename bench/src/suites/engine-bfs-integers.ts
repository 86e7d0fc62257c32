import { search } from '@puzzles/engine';
import { packedPuzzle } from '../problems/eight-puzzle';
import { mapLoop } from '../problems/map-loop';
import { versus } from '../versus';

versus({
  work: 'BFS over the whole 8-puzzle, integer keys',
  baselineName: 'Map loop',
  expected: 181_440,
  engine: () => search(packedPuzzle).stats.stored,
  baseline: () => mapLoop(packedPuzzle),
});
