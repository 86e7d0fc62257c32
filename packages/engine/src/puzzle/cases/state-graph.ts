import { copyOf } from '../../forms/copy';
import { spaceOf, usersMove } from '../../forms/space';
import type { AnyProblem } from '../../problem';
import { applyMove, costOf, heuristicOf, isGoal, keyOf } from '../../run/callbacks';
import { createKeyIds } from '../../store/node-ids';

/** A move from the node `from` to the node `to`. */
export interface StateEdge {
  from: number;
  to: number;
  move: unknown;
  cost: number;
}

/** A problem whose states are *nodes*, numbered from 0 as they are met. */
export interface StateGraph {
  starts: readonly number[];
  /** By node. Both grow as `edges` meets new states. */
  states: readonly unknown[];
  isGoal: readonly boolean[];
  /** The legal moves from a node, in the problem's order. */
  edges(node: number): readonly StateEdge[];
  /** Absent if the problem has none. */
  heuristic?: (node: number) => number;
}

/**
 * A problem in any form as a graph. The problem is asked about each state only once, so that
 * searching it again and again in different ways is cheap.
 */
export function stateGraph(problem: AnyProblem<unknown>): StateGraph {
  const space = spaceOf<unknown, unknown>(problem, ['isGoal']);
  const { rules } = space;
  const ids = createKeyIds(undefined);
  const states: unknown[] = [];
  const goals: boolean[] = [];
  const known: (StateEdge[] | undefined)[] = [];
  const estimates: (number | undefined)[] = [];

  function nodeOf(state: unknown): number {
    const node = ids.intern(keyOf(rules, state));
    if (node === states.length) {
      states.push(state);
      goals.push(isGoal(rules, state));
      known.push(undefined);
      estimates.push(undefined);
    }
    return node;
  }

  function edgesFrom(from: number): StateEdge[] {
    const state = states[from];
    const edges: StateEdge[] = [];
    for (const move of rules.moves(state)) {
      const cost = costOf(rules, state, move);
      if (cost === Infinity) continue;
      const to = nodeOf(applyMove(rules, rules.undo ? copyOf(state) : state, move));
      edges.push({ from, to, move: usersMove(space, move), cost });
    }
    return edges;
  }

  return {
    starts: space.starts.map(nodeOf),
    states,
    isGoal: goals,
    edges: (node) => (known[node] ??= edgesFrom(node)),
    heuristic:
      rules.heuristic && ((node) => (estimates[node] ??= heuristicOf(rules, states[node]))),
  };
}
