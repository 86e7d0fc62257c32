import { bestFirst } from './algorithms/best-first';
import { InputError } from './errors';
import type { Limits } from './options';
import type { Problem } from './problem';
import type { Result, Stats } from './result';
import { drive } from './run/driver';
import { Meter } from './run/meter';
import { Run } from './run/run';
import { checkLimits, checkProblem, refuse } from './run/validate';

/** Every cheapest solution, or why there is no such list. */
export type AllSolutions<M> =
  | {
      status: 'solved';
      cost: number;
      /** How many there are, found without listing them. */
      count: bigint;
      /** Each is built when it is asked for. Can be iterated again. */
      solutions: Iterable<M[]>;
      stats: Stats;
    }
  | Exclude<Result<M>, { status: 'solved' }>;

/** A node with the last moves of its cheapest paths. */
interface Node<M> {
  cost: number;
  arrivals: { from: Node<M>; move: M }[];
  /** The number of those paths; `open` while it is being worked out. */
  count?: bigint | 'open';
}

function countPaths<M>(start: Node<M>, goal: Node<M>): bigint {
  const stack = [{ node: goal, next: 0, sum: 0n }];
  for (;;) {
    const top = stack[stack.length - 1];
    top.node.count = 'open';
    const from = top.node.arrivals.at(top.next)?.from;
    if (!from) {
      const count = (top.node.count = top.node === start ? 1n : top.sum);
      if (stack.pop() && stack.length === 0) return count;
    } else if (from.count === undefined) {
      stack.push({ node: from, next: 0, sum: 0n });
    } else if (from.count === 'open') {
      throw new InputError(
        'a cycle of zero-cost moves makes the cheapest solutions endless; give one of them a cost',
        'cost',
      );
    } else {
      top.sum += from.count;
      top.next++;
    }
  }
}

/** Walks back from the goal. Every arrival leads to the start, so no step is wasted. */
function* listPaths<M>(start: Node<M>, goal: Node<M>): Generator<M[], void, void> {
  const stack = [{ node: goal, next: 0 }];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.node === start) {
      yield stack
        .slice(0, -1)
        .map(({ node, next }) => node.arrivals[next - 1].move)
        .reverse();
    }
    const from = top.node.arrivals.at(top.next++)?.from;
    if (from) stack.push({ node: from, next: 0 });
    else stack.pop();
  }
}

/**
 * Finds every cheapest solution. A solution ends at the first goal that it meets, and parallel
 * moves make different ones. Costs tie only when their sums are equal, so prefer whole numbers.
 * Tied moves count against `maxStates`. A list that is returned is whole, even if a solution that
 * ties has more than `maxDepth` moves. Throws an `InputError` if a zero-cost cycle lies on a cheapest path.
 */
export function searchAll<S, M>(problem: Problem<S, M>, limits: Limits = {}): AllSolutions<M> {
  checkProblem(problem, ['moves', 'apply', 'isGoal']);
  refuse(problem, 'undo', 'searchAll');
  checkLimits(limits);
  const run = new Run<S, M>(new Meter(limits));
  const start: Node<M> = { cost: 0, arrivals: [] };
  const nodes: (Node<M> | undefined)[] = [start];
  const reachedGoals: Node<M>[] = [];
  let arrivals = 0;
  const ties = {
    arrive(id: number, cost: number, parent: number, move: M): boolean {
      // A cheaper arrival makes a new node, and leaves the old one to the paths that were dearer.
      let node = nodes[id];
      if (node && cost > node.cost) return true;
      if (node?.cost !== cost) node = nodes[id] = { cost, arrivals: [] };
      node.arrivals.push({ from: nodes[parent] as Node<M>, move });
      return run.meter.hold(++arrivals);
    },
    goal: (id: number): void => void reachedGoals.push(nodes[id] as Node<M>),
  };

  const reason = drive(run, bestFirst(problem, run, { informed: true, merge: true, ties }));
  const result = run.finish(reason);
  if (result.status !== 'solved') return result;
  const { cost, moves, stats } = result;
  if (reason || run.cutCost <= cost) {
    // The minimum is proved, but the list is not whole.
    const best = { cost, moves };
    return { status: 'stopped', reason: reason ?? 'maxDepth', lowerBound: cost, best, stats };
  }
  const goals = reachedGoals.filter((goal) => goal.cost === cost);
  const solutions = {
    *[Symbol.iterator](): Iterator<M[]> {
      for (const goal of goals) yield* listPaths(start, goal);
    },
  };
  const count = goals.reduce((sum, goal) => sum + countPaths(start, goal), 0n);
  return { status: 'solved', cost, count, solutions, stats };
}
