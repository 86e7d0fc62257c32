import type { Algorithm, MemoName } from '@puzzles/engine';

/** The words that the other lessons and the captions use. */
export const TERMS = {
  State: 'The puzzle as it stands after some moves.',
  Node: 'A state, together with the path of moves that reached it.',
  Expand: 'To try every move from a node, which makes its children.',
  Frontier: 'The nodes that have been made, and wait to be expanded.',
  'Lower bound':
    'A number of moves that a state needs at least. A node is cut, and never expanded, when its moves so far plus this bound are too many.',
  Memo: 'The search’s record of states that it has met. Meeting one again is a memo hit, and the search goes no further there.',
};

export const TUNED_LESSON =
  'The puzzle’s own method uses facts about its rules to prove the answer with little or no search.';

export const ALGORITHM_LESSONS: Record<Algorithm, string> = {
  bfs: 'Breadth-first search expands every node one move from the start, then two, and so on, so the first solution that it meets is a shortest one.',
  dfs: 'Depth-first search follows one path to its end before it tries the next, and cuts any path that cannot beat the best solution so far.',
  iddfs:
    'Iterative deepening repeats a depth-first search, allowing one more move in each pass, so it needs to hold only one path.',
  dijkstra:
    'Dijkstra’s algorithm always expands the node that was cheapest to reach, which is much like breadth-first search when all moves cost the same.',
  astar:
    'A* always expands the node whose moves so far plus lower bound are fewest, so a good bound leads it almost straight to the goal.',
  idastar:
    'IDA* is iterative deepening with the lower bound: each pass cuts the nodes that cannot finish within its limit, and the next raises the limit.',
};

export const MEMO_LESSONS: Record<MemoName, string> = {
  none: 'Nothing is remembered, so a state is searched again each time that a path reaches it.',
  path: 'Only the states on the current path are remembered, which stops the search from going in circles but not from repeating work.',
  exact:
    'Every state is remembered with the fewest moves that reached it, which saves the most work and takes the most memory.',
  bounded:
    'States are remembered until the table is full and then some are forgotten, which costs time but never changes the answer.',
};
