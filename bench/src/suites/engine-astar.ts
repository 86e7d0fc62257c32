import { answerOf, explore, search } from '@puzzles/engine';
import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { manhattan, pack, packedPuzzle } from '../problems/eight-puzzle';
import { versus } from '../versus';

const start = pack('867254301');
const goal = packedPuzzle.start;

const graph = createGraph();
for (const { states } of explore(packedPuzzle)) {
  for (const state of states) {
    for (const move of packedPuzzle.moves(state))
      graph.addLink(state, packedPuzzle.apply(state, move));
  }
}
const finder = aStar(graph, { oriented: true, heuristic: (node) => manhattan(node.id as number) });
const problem = {
  ...packedPuzzle,
  start,
  isGoal: (state: number) => state === goal,
  heuristic: manhattan,
};

versus({
  work: 'A* on 867254301',
  baselineName: 'ngraph.path',
  expected: 31,
  engine: () => answerOf(search(problem)),
  baseline: () => finder.find(start, goal).length - 1,
});
