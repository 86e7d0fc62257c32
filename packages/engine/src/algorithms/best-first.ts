import type { Problem } from '../problem';
import { costOf, heuristicOf, keyOf, retrace } from '../run/callbacks';
import type { Run, Walk } from '../run/run';
import { Frontier } from '../store/frontier';
import { grown } from '../store/grown';
import { NO_PARENT, Tree } from '../store/tree';

export interface BestFirstMode<M> {
  /** Whether to use the heuristic: `astar`, or else `dijkstra`. */
  informed: boolean;
  merge: boolean;
  /** Makes the search go on through every path as cheap as the best, and hears of them. */
  ties?: {
    /** A move reached `id` as cheaply as any before it, or more so. */
    arrive(id: number, cost: number, parent: number, move: M): void;
    goal(id: number): void;
  };
}

/** The cheapest path known to each node, and the heuristic there, which is asked only once. */
class Labels {
  costs = new Float64Array(8);
  bounds = new Float64Array(8);
  depths = new Int32Array(8);

  add(id: number, bound: number): void {
    if (id === this.costs.length) {
      this.costs = grown(this.costs);
      this.bounds = grown(this.bounds);
      this.depths = grown(this.depths);
    }
    this.costs[id] = Infinity;
    this.bounds[id] = bound;
  }
}

/**
 * `dijkstra` and `astar`. A node that is reached more cheaply goes back on the frontier even if it
 * was expanded, so the heuristic need not be consistent.
 */
export function* bestFirst<S, M>(
  problem: Problem<S, M>,
  run: Run<S, M>,
  { informed, merge, ties }: BestFirstMode<M>,
): Walk {
  const { meter, observer } = run;
  const tree = new Tree(merge);
  const labels = new Labels();
  const frontier = new Frontier();
  /** The states of the nodes on the frontier; the rest are let go. */
  const states: (S | undefined)[] = [];

  const isHopeless = (estimate: number): boolean =>
    ties ? estimate > run.bestCost || estimate === Infinity : estimate >= run.bestCost;

  const addLabel = (id: number, state: S): void => {
    labels.add(id, informed ? heuristicOf(problem, state) : 0);
    states.push(undefined);
  };

  const reachGoal = (id: number, cost: number): void => {
    ties?.goal(id);
    run.found(cost, () => retrace(problem, tree.pathTo(id)));
  };

  const open = (id: number, state: S, cost: number, depth: number): void => {
    labels.costs[id] = cost;
    labels.depths[id] = depth;
    if (problem.isGoal(state)) {
      reachGoal(id, cost);
    } else {
      states[id] = state;
      frontier.push(id, cost + labels.bounds[id], cost);
    }
  };

  addLabel(tree.add(keyOf(problem, problem.start), NO_PARENT), problem.start);
  open(0, problem.start, 0, 0);
  meter.hold(1);

  while (frontier.size > 0 && !isHopeless(frontier.topEstimate)) {
    const { topId: parent, topCost: parentCost } = frontier;
    run.reached(frontier.topEstimate);
    frontier.pop();
    if (parentCost > labels.costs[parent]) continue;
    if (--meter.fuel <= 0) yield 'poll';
    if (meter.expanded >= run.expandUntil) yield 'expand';
    meter.expanded++;
    const from = states[parent] as S;
    const depth = labels.depths[parent] + 1;
    states[parent] = undefined;
    observer?.({
      type: 'expand',
      id: parent,
      state: from,
      key: tree.keys.keyAt(parent),
      cost: parentCost,
    });

    for (const move of problem.moves(from)) {
      if (--meter.fuel <= 0) yield 'poll';
      meter.generated++;
      const cost = parentCost + costOf(problem, from, move);
      if (cost === Infinity) continue;
      const state = problem.apply(from, move);
      const key = keyOf(problem, state);
      const id = tree.add(key, parent);
      if (id === states.length) {
        if (!meter.hold(id + 1)) return 'maxStates';
        addLabel(id, state);
      }
      if (cost <= labels.costs[id]) ties?.arrive(id, cost, parent, move);
      if (cost >= labels.costs[id]) {
        observer?.({ type: 'memoHit', parent, move, state, key, cost });
        continue;
      }
      const estimate = cost + labels.bounds[id];
      if (depth > meter.maxDepth || isHopeless(estimate)) {
        if (depth > meter.maxDepth) run.cut(estimate);
        observer?.({ type: 'prune', parent, move, state, key, cost });
        continue;
      }
      observer?.({ type: 'generate', id, parent, move, state, key, cost });
      tree.reparent(id, parent);
      open(id, state, cost, depth);
    }
  }
  return undefined;
}
