// The engine keeps a special form of Dijkstra's algorithm only while it pays here.
import { answerOf, search, type AnyProblem, type SearchOptions } from '@puzzles/engine';
import { byValue, packed } from '../problems/crucible';
import { typedArrayLoop } from '../problems/dijkstra-loops';
import { versus } from '../versus';

const expected = typedArrayLoop();
const solving =
  <S, M>(problem: AnyProblem<S, M>, options: SearchOptions<S, M> = {}) =>
  (): number =>
    answerOf(search(problem, options));

// Only best-first search counts a path's moves, so any `maxDepth` calls for it.
const BEST_FIRST = { maxDepth: 1e9 };
// With no heuristic, `astar` is `dijkstra` on a binary heap.
const ON_HEAP = { algorithm: 'astar' } as const;

versus({
  work: 'Dijkstra on the day-17 grid, keys in a range: flat tables',
  baselineName: 'best-first, buckets',
  rounds: 9,
  expected,
  engine: solving(packed),
  baseline: solving(packed, BEST_FIRST),
});

versus({
  work: 'The same by best-first search: buckets',
  baselineName: 'binary heap',
  rounds: 9,
  expected,
  engine: solving(packed, BEST_FIRST),
  baseline: solving(packed, ON_HEAP),
});

versus({
  work: 'The same with states compared by value: buckets',
  baselineName: 'binary heap',
  rounds: 5,
  expected,
  engine: solving(byValue),
  baseline: solving(byValue, ON_HEAP),
});
