import type { Problem } from '../problem';
import { costOf, heuristicOf, keyOf, retrace } from '../run/callbacks';
import type { Run, Walk } from '../run/run';
import { Frontier } from '../store/frontier';
import { grown } from '../store/grown';
import { KeyTable } from '../store/key-table';
import { Trails } from '../store/trails';
import { NO_PARENT } from '../store/tree';

export interface BestFirstMode<M> {
  /** Whether to use the heuristic: `astar`, or else `dijkstra`. */
  informed: boolean;
  /** Whether equal keys share one node. */
  merge: boolean;
  /** Makes the search go on through every path as cheap as the best, and hears of them. */
  ties?: {
    /** A move reached `id` as cheaply as any before it, or more so. False if it cannot be held. */
    arrive(id: number, cost: number, parent: number, move: M): boolean;
    goal(id: number): void;
  };
}

/** The least cost known for each node, and the heuristic there, which is asked only once. */
class Labels {
  costs = new Float64Array(8);
  bounds = new Float64Array(8);

  add(id: number, bound: number): void {
    if (id === this.costs.length) {
      this.costs = grown(this.costs);
      this.bounds = grown(this.bounds);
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
  const keys = new KeyTable();
  const labels = new Labels();
  const trails = new Trails();
  const frontier = new Frontier();
  /** The states of the nodes on the frontier; the rest are let go. */
  const states: (S | undefined)[] = [];

  const isHopeless = (estimate: number): boolean =>
    ties ? estimate > run.bestCost || estimate === Infinity : estimate >= run.bestCost;

  const addLabel = (id: number, state: S): void => {
    labels.add(id, informed ? heuristicOf(problem, state) : 0);
    states.push(undefined);
  };

  const reachGoal = (trail: number, cost: number): void => {
    ties?.goal(trails.lastNode(trail));
    run.found(cost, () => {
      const steps = trails.steps(trail);
      return retrace(
        problem,
        steps.map(({ node }) => keys.keyAt(node)),
        steps.map((step) => step.cost),
      );
    });
  };

  const open = (trail: number, state: S, cost: number): void => {
    const id = trails.lastNode(trail);
    labels.costs[id] = cost;
    if (problem.isGoal(state)) {
      reachGoal(trail, cost);
    } else {
      states[id] = state;
      frontier.push(trail, cost + labels.bounds[id], cost);
    }
  };

  const startKey = keyOf(problem, problem.start);
  addLabel(merge ? keys.intern(startKey) : keys.append(startKey), problem.start);
  open(trails.extend(NO_PARENT, 0, 0), problem.start, 0);
  meter.hold(1);

  while (frontier.size > 0 && !isHopeless(frontier.topEstimate)) {
    const { topId: trail, topCost: parentCost } = frontier;
    const parent = trails.lastNode(trail);
    run.reached(frontier.topEstimate);
    frontier.pop();
    if (parentCost > labels.costs[parent]) continue;
    if (--meter.fuel <= 0) yield 'poll';
    if (meter.expanded >= run.expandUntil) yield 'expand';
    meter.expanded++;
    const from = states[parent] as S;
    const isTooDeep = trails.length(trail) >= meter.maxDepth;
    states[parent] = undefined;
    observer?.({
      type: 'expand',
      id: parent,
      state: from,
      key: keys.keyAt(parent),
      cost: parentCost,
    });

    for (const move of problem.moves(from)) {
      if (--meter.fuel <= 0) yield 'poll';
      const moveCost = costOf(problem, from, move);
      if (moveCost === Infinity) continue;
      meter.generated++;
      const cost = parentCost + moveCost;
      const state = problem.apply(from, move);
      const key = keyOf(problem, state);
      const id = merge ? keys.intern(key) : keys.append(key);
      if (id === states.length) {
        if (!meter.hold(id + 1)) return 'maxStates';
        addLabel(id, state);
      }
      if (ties && cost <= labels.costs[id] && !ties.arrive(id, cost, parent, move))
        return 'maxStates';
      if (cost >= labels.costs[id]) {
        observer?.({ type: 'memoHit', parent, move, state, key, cost });
        continue;
      }
      const estimate = cost + labels.bounds[id];
      if (isTooDeep || isHopeless(estimate)) {
        if (isTooDeep) run.cut(estimate);
        observer?.({ type: 'prune', parent, move, state, key, cost });
        continue;
      }
      observer?.({ type: 'generate', id, parent, move, state, key, cost });
      open(trails.extend(trail, id, moveCost), state, cost);
    }
  }
  return undefined;
}
