/**
 * Best-first search: `dijkstra`, and with a heuristic `astar`. It always expands the waiting path
 * with the least estimate, and ends when no waiting path can beat the best solution.
 *
 * Preconditions: `apply` makes new states, no cost is negative, and the heuristic is never too high.
 * It need not be consistent: a node that is reached more cheaply waits again, even if it was expanded.
 *
 * ```js
 * import { search } from '@puzzles/engine';
 *
 * const roads = { A: { B: 1, C: 5 }, B: { C: 2 }, C: {} };
 * const trip = {
 *   start: 'A',
 *   successors: (town) => Object.entries(roads[town]),
 *   isGoal: (town) => town === 'C',
 * };
 * console.log(search(trip, { algorithm: 'dijkstra' }).moves); // => [ 'B', 'C' ]
 * ```
 */
import type { Rules, Space } from '../forms/space';
import { applyMove, costOf } from '../run/callbacks';
import { MoveCursor } from '../run/move-cursor';
import type { Run, Walk } from '../run/run';
import type { Frontier } from '../store/frontier';
import { NONE } from '../store/ids';
import type { SearchTree } from './search-tree';
import { treeObserver, type TreeObserver } from './tree-observer';

export interface BestFirstSetup<S, M> {
  tree: SearchTree<S, M>;
  frontier: Frontier;
  /** Whether a path ends at `state`. It is asked once for each trail, in their order. */
  isGoal: (state: S) => boolean;
}

interface Search<S, M> extends BestFirstSetup<S, M> {
  rules: Rules<S, M>;
  run: Run<S, M>;
  observer: TreeObserver<S, M> | undefined;
}

export function* bestFirst<S, M>(
  { rules, starts }: Space<S, M>,
  run: Run<S, M>,
  { tree, frontier, isGoal }: BestFirstSetup<S, M>,
): Walk {
  const { meter } = run;
  const observer = treeObserver(rules, run, tree);
  const search = { rules, run, tree, frontier, isGoal, observer };

  for (const [index, start] of starts.entries()) {
    if (index > 0 && meter.tick()) yield 'poll';
    const node = tree.nodeOf(start, NONE);
    if (!meter.hold(tree.nodeCount)) return 'maxStates';
    if (tree.leastCost(node) > 0) keep(search, NONE, node, start, 0, tree.heuristic(node));
  }

  const moves = new MoveCursor<M>();
  try {
    for (let least; (least = frontier.leastEstimate()) < run.bestCost;) {
      run.reached(least);
      const trail = frontier.pop();
      const state = tree.takeState(trail);
      if (tree.isOutdone(trail)) continue;
      if (meter.tick()) yield 'poll';
      if (meter.expanded >= run.expandUntil) yield 'expand';
      meter.expanded++;
      observer?.expand(trail, state);
      moves.open(rules.moves(state));
      while (moves.next()) {
        if (meter.tick()) yield 'poll';
        relax(search, trail, state, moves.move);
        if (tree.nodeCount > meter.maxStates) return 'maxStates';
      }
    }
    return undefined;
  } finally {
    moves.close();
  }
}

/** Plays `move` at the end of `trail`, and keeps the longer path if it may be of use. */
function relax<S, M>(search: Search<S, M>, trail: number, from: S, move: M): void {
  const { rules, run, tree, observer } = search;
  const { meter } = run;
  const moveCost = costOf(rules, from, move);
  if (moveCost === Infinity) return;
  meter.generated++;
  const cost = run.sum(tree.cost(trail), moveCost);
  const state = applyMove(rules, from, move);
  const node = tree.nodeOf(state, trail);
  if (!meter.hold(tree.nodeCount)) return;
  if (cost >= tree.leastCost(node)) {
    observer?.arrive('memoHit', trail, move, node, state, cost);
    return;
  }

  const estimate = run.sum(cost, tree.heuristic(node));
  const isTooDeep = tree.length(trail) >= meter.maxDepth;
  if (isTooDeep) run.cut(estimate);
  const isKept = !isTooDeep && estimate < run.bestCost;
  observer?.arrive(isKept ? 'generate' : 'prune', trail, move, node, state, cost);
  if (isKept) keep(search, trail, node, state, cost, estimate);
}

/** Keeps the cheapest path to `node` so far. It is a solution, or else it waits on the frontier. */
function keep<S, M>(
  { run, tree, frontier, isGoal }: Search<S, M>,
  before: number,
  node: number,
  state: S,
  cost: number,
  estimate: number,
): void {
  const trail = tree.add(before, node, state, cost);
  if (isGoal(state)) run.found(cost, tree.solutionAlong.bind(tree, trail));
  else frontier.push(trail, estimate, cost);
}
