/**
 * Every cheapest solution. This is A* that notes each move which ties for the cheapest way to a
 * state, and goes on until every waiting path is dearer than the best solution.
 *
 * Preconditions: those of best-first search, and no cycle of zero-cost moves on a cheapest path.
 */
import { checkedList } from '../forms/bad-values';
import { refuseInPlace, solutionOf, spaceOf, type Space } from '../forms/space';
import type { AllPaths } from '../all-solutions';
import type { Limits } from '../options';
import type { CopyingArgument } from '../problem-argument';
import { applyMove, costOf, heuristicOf, isGoal, keyOf } from '../run/callbacks';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { Run, type Walk } from '../run/run';
import { checkLimits } from '../run/validate';
import { Heap } from '../store/heap';
import { createKeyIds } from '../store/node-ids';
import { countPaths, listPaths, type PathNode } from '../store/path-graph';

interface Node<S, M> extends PathNode<S, M> {
  id: number;
  /** The moves on the path that first reached it. */
  depth: number;
}

/** Builds the graph of the cheapest paths, and adds each goal that it reaches to `goals`. */
function* findTies<S, M>(space: Space<S, M>, run: Run<S, M>, goals: PathNode<S, M>[]): Walk {
  const { rules } = space;
  const { meter } = run;
  const ids = createKeyIds(space.keyRange);
  /** By id: the heuristic, and the cheapest node so far. A cheaper arrival makes a new node. */
  const bounds: number[] = [];
  const cheapest: (Node<S, M> | undefined)[] = [];
  /** Every node that has waited on the frontier, which knows it by its index here. */
  const queued: Node<S, M>[] = [];
  const frontier = new Heap();
  let arrivalCount = 0;

  const canTie = (estimate: number): boolean => estimate < Infinity && estimate <= run.bestCost;

  function idOf(state: S): number {
    const id = ids.intern(keyOf(rules, state));
    if (id === bounds.length) {
      bounds.push(heuristicOf(rules, state));
      cheapest.push(undefined);
    }
    return id;
  }

  function reach(node: Node<S, M>): void {
    cheapest[node.id] = node;
    if (!isGoal(rules, node.state)) {
      frontier.push(queued.push(node) - 1, node.cost + bounds[node.id], node.cost);
      return;
    }
    goals.push(node);
    run.found(node.cost, () => {
      const [{ startIndex, moves }] = listPaths(node);
      return solutionOf(space, startIndex, moves, node.cost);
    });
  }

  /** Returns false if there is no room for what the move found. */
  function tryMove(from: Node<S, M>, move: M): boolean {
    const moveCost = costOf(rules, from.state, move);
    if (moveCost === Infinity) return true;
    meter.generated++;
    const cost = run.sum(from.cost, moveCost);
    const state = applyMove(rules, from.state, move);
    const id = idOf(state);
    const known = cheapest[id];
    if (!meter.hold(ids.size)) return false;
    if (known && cost > known.cost) return true;

    const estimate = run.sum(cost, bounds[id]);
    if (known?.cost === cost) {
      if (!meter.hold(++arrivalCount)) return false;
      known.arrivals.push({ from, move });
    } else if (from.depth >= meter.maxDepth) {
      run.cut(estimate);
    } else if (canTie(estimate)) {
      if (!meter.hold(++arrivalCount)) return false;
      reach({
        id,
        state,
        cost,
        depth: from.depth + 1,
        arrivals: [{ from, move }],
        startIndex: undefined,
      });
    }
    return true;
  }

  for (const [startIndex, state] of space.starts.entries()) {
    if (startIndex > 0 && meter.tick()) yield 'poll';
    const id = idOf(state);
    if (!meter.hold(ids.size)) return 'maxStates';
    if (!cheapest[id]) reach({ id, state, cost: 0, depth: 0, arrivals: [], startIndex });
  }
  while (canTie(frontier.leastEstimate())) {
    run.reached(frontier.leastEstimate());
    const node = queued[frontier.pop()];
    if (cheapest[node.id] !== node) continue;
    if (meter.tick()) yield 'poll';
    if (meter.expanded >= run.expandUntil) yield 'expand';
    meter.expanded++;
    for (const move of checkedList('moves', rules.moves(node.state))) {
      if (meter.tick()) yield 'poll';
      if (!tryMove(node, move)) return 'maxStates';
    }
  }
  return undefined;
}

/** An iterable that starts afresh each time. */
const lazily = <T>(list: () => Iterator<T>): Iterable<T> => ({ [Symbol.iterator]: list });

/**
 * Finds every cheapest solution, and every state on one. A solution ends at the first goal that it
 * meets, and parallel moves make different ones. Costs tie only when their sums are equal, so prefer
 * whole numbers. Tied moves count against `maxStates`. A list that is returned is whole, even if a
 * solution that ties has more than `maxDepth` moves. Throws an `InputError` if a zero-cost cycle lies
 * on a cheapest path.
 *
 * ```js
 * import { searchAll } from '@puzzles/engine';
 *
 * const { count, states } = searchAll({
 *   start: [0, 0],
 *   successors: ([x, y]) => [[[x + 1, y], 1], [[x, y + 1], 1]],
 *   isGoal: ([x, y]) => x === 20 && y === 20,
 * });
 * console.log(count, [...states].length); // => 137846528820n 441
 * ```
 */
export function searchAll<S, M = S>(
  problem: CopyingArgument<S, M>,
  limits: Limits = {},
): AllPaths<S, M> {
  const space = spaceOf<S, M>(problem, ['isGoal']);
  refuseInPlace(space, 'searchAll');
  checkLimits(limits);
  const run = new Run<S, M>(new Meter(limits));
  const reachedGoals: PathNode<S, M>[] = [];
  const reason = drive(run, findTies(space, run, reachedGoals));
  const result = run.finish(reason);
  if (result.status !== 'solved') return result;
  const { cost, stats } = result;
  if (reason || run.cutCost <= cost) {
    // The minimum is proved, but the list is not whole.
    return {
      status: 'stopped',
      reason: reason ?? 'maxDepth',
      lowerBound: cost,
      best: run.best(),
      stats,
    };
  }

  const goals = reachedGoals.filter((goal) => goal.cost === cost);
  const counts = countPaths(goals);
  const count = goals.reduce((sum, goal) => sum + (counts.get(goal) ?? 0n), 0n);
  const onPaths = Array.from(counts.keys(), ({ state }) => state);
  const paths = lazily(function* () {
    for (const goal of goals) {
      for (const { startIndex, moves } of listPaths(goal))
        yield solutionOf(space, startIndex, moves, cost);
    }
  });
  const solutions = lazily(function* () {
    for (const { moves } of paths) yield moves;
  });
  return {
    status: 'solved',
    cost,
    count,
    solutions,
    paths,
    states: lazily(() => onPaths.values()),
    stats,
  };
}
