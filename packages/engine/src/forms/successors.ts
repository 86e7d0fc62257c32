import { InputError } from '../errors';
import type { Key, SuccessorProblem } from '../problem';
import { quote } from '../solver/wording';
import { checkedList } from './bad-values';
import { hasUndoes } from './shared-names';

/** What `successors` gives for one move. */
export type Edge<S> = readonly [next: S, cost: number];

/** `successors` as `moves`, `apply` and `cost`. Inside the engine, a move is the whole edge. */
export class SuccessorRules<S> {
  // Each is there only if the problem has it. All problems share the functions, so V8 inlines them.
  readonly key: ((state: S) => Key) | undefined;
  readonly heuristic: ((state: S) => number) | undefined;
  readonly undoes: ((edge: Edge<S>, last: Edge<S>, previous: S) => boolean) | undefined;

  constructor(readonly problem: SuccessorProblem<S>) {
    this.key = problem.key && key;
    this.heuristic = problem.heuristic && heuristic;
    this.undoes = hasUndoes(problem) ? undoes : undefined;
  }

  moves(state: S): Iterable<Edge<S>> {
    const edges = this.problem.successors(state);
    return Array.isArray(edges) ? edges : checkedList('successors', edges);
  }

  cost(_: S, edge: Edge<S>): number {
    const cost: unknown = Array.isArray(edge) ? edge[1] : undefined;
    if (typeof cost === 'number' && cost >= 0) return cost;
    throw badEdge(edge);
  }

  apply(_: S, edge: Edge<S>): S {
    return edge[0];
  }

  isGoal(state: S): boolean {
    return this.problem.isGoal(state);
  }
}

interface Whole<S> {
  problem: Required<SuccessorProblem<S>>;
}

function key<S>(this: Whole<S>, state: S): Key {
  return this.problem.key(state);
}

function heuristic<S>(this: Whole<S>, state: S): number {
  return this.problem.heuristic(state);
}

function undoes<S>(this: Whole<S>, edge: Edge<S>, _: Edge<S>, previous: S): boolean {
  return this.problem.undoes(edge[0], previous);
}

function badEdge(edge: unknown): InputError {
  const given = Array.isArray(edge) ? `the cost ${quote(edge[1])}` : quote(edge);
  return new InputError(
    `successors() gave ${given}; give pairs of [next state, cost], where a cost is a number that is 0 or more`,
    'successors',
  );
}
