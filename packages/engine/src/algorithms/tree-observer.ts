import type { Rules } from '../forms/space';
import { observed } from '../run/callbacks';
import type { Run } from '../run/run';
import type { SearchTree } from './search-tree';

type Arrival = 'generate' | 'memoHit' | 'prune';

/** Turns the steps of a best-first search into events for the user's observer. */
export interface TreeObserver<S, M> {
  expand(trail: number, state: S): void;
  /** `move`, played at the end of `trail`, has led to `node`, at `cost` in all. */
  arrive(type: Arrival, trail: number, move: M, node: number, state: S, cost: number): void;
}

/** Nothing if no one observes the run. */
export function treeObserver<S, M>(
  rules: Rules<S, M>,
  run: Run<S, M>,
  tree: SearchTree<S, M>,
): TreeObserver<S, M> | undefined {
  const { observer } = run;
  if (!observer) return undefined;
  const hasEstimates = tree.isInformed && rules.heuristic !== undefined;
  const nodeAt = (id: number, state: S, cost: number) => ({
    id,
    ...observed(rules, state, cost),
    ...(hasEstimates && { estimate: cost + tree.heuristic(id) }),
  });

  return {
    expand(trail, state) {
      observer({ type: 'expand', ...nodeAt(tree.lastNode(trail), state, tree.cost(trail)) });
    },
    arrive(type, trail, move, node, state, cost) {
      const step = { parent: tree.lastNode(trail), move };
      const estimate = cost + tree.heuristic(node);
      const verdict = type === 'prune' && { estimate, bestCost: run.bestCost };
      if (type === 'generate') observer({ type, ...step, ...nodeAt(node, state, cost) });
      else observer({ type, ...step, ...observed(rules, state, cost), ...verdict });
    },
  };
}
