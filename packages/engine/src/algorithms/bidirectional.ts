import { expectAllListed, resume } from '../check/predecessors';
import { checkedList } from '../forms/bad-values';
import { checkGoals } from '../forms/members';
import { refuseCosts, refuseInPlace, spaceOf, type Space } from '../forms/space';
import type { Limits } from '../options';
import type { ReversibleProblem } from '../problem';
import type { Argument } from '../problem-argument';
import type { Result } from '../result';
import { keyOf } from '../run/callbacks';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { retrace } from '../run/retrace';
import { Run, type Walk } from '../run/run';
import { checkLimits } from '../run/validate';
import { NONE, type Identity } from '../store/ids';
import { createKeyIds } from '../store/node-ids';
import { Layers } from './layers';

type Backwards<S> = Pick<ReversibleProblem<S, unknown>, 'goals' | 'predecessors' | 'key'>;

/**
 * How many states the check of `predecessors` makes before the search, and how many more before the
 * search says that there is no path because it has run out of predecessors.
 */
const FIRST_CHECK = 3_000;
const LAST_CHECK = 100_000;

/** While the whole layers from the two ends share no state, every solution is longer than both. */
function* meetInTheMiddle<S, M>(space: Space<S, M>, problem: Backwards<S>, run: Run<S, M>): Walk {
  const { meter } = run;
  // Going back, a "move" is the predecessor itself. Nothing observes this run, so none escapes.
  const reversed = {
    moves: (state: S) =>
      checkedList('predecessors', problem.predecessors(state)) as Iterable<unknown> as Iterable<M>,
    apply: (_: S, predecessor: unknown) => predecessor as S,
    key: problem.key?.bind(problem),
  };
  const [forwardIds, backwardIds] = [createKeyIds(space.keyRange), createKeyIds(space.keyRange)];
  const forward = new Layers(space.rules, run, forwardIds);
  const backward = new Layers<S, M>(reversed, run, backwardIds);

  /** If both ends have reached `key`, notes the solution through it. */
  function meetsAt(key: Identity, otherIds: typeof forwardIds): boolean {
    if (otherIds.find(key) === NONE) return false;
    const there = forward.pathTo(forwardIds.find(key));
    const onward = backward.pathTo(backwardIds.find(key)).reverse().slice(1);
    const path = [...there, ...onward].map((waypoint, cost) => ({ ...waypoint, cost }));
    run.found(path.length - 1, () => retrace(space, path));
    return true;
  }

  for (const [index, start] of space.starts.entries()) {
    if (index > 0 && meter.tick()) yield 'poll';
    forward.addRoot(start);
  }
  for (const goal of problem.goals) {
    backward.addRoot(goal);
    if (meetsAt(keyOf(space.rules, goal), forwardIds)) return undefined;
    if (!meter.hold(forwardIds.size + backwardIds.size)) return 'maxStates';
    if (meter.tick()) yield 'poll';
  }

  const goalCount = backwardIds.size;
  const check = expectAllListed(space, problem, (state) => {
    const id = backwardIds.find(keyOf(space.rules, state));
    return id !== NONE && id < goalCount;
  });
  try {
    yield* resume(check, FIRST_CHECK, meter);
    while (forward.states.length > 0 && backward.states.length > 0) {
      const cost = forward.depth + backward.depth + 1;
      run.reached(cost);
      const interruption = yield* forward.states.length <= backward.states.length
        ? forward.advance((_, key) => meetsAt(key, backwardIds), backward)
        : backward.advance((_, key) => meetsAt(key, forwardIds), forward);
      if (interruption === 'maxDepth') run.cut(cost);
      if (interruption !== undefined)
        return interruption === 'maxStates' ? interruption : undefined;
    }
    if (forward.states.length > 0 && goalCount > 0) yield* resume(check, LAST_CHECK, meter);
    return undefined;
  } finally {
    check.return();
  }
}

/**
 * Breadth-first search from the start and from the goals at once, always growing the smaller
 * frontier. Where the layers grow fast, it holds about the square root of what `bfs` would.
 *
 * Preconditions: every move costs 1, and `predecessors` lists exactly the states with a move to
 * the given one. It throws an `InputError` if one is missing near a start; `checkProblem` looks further.
 *
 * ```js
 * import { searchBidirectional } from '@puzzles/engine';
 *
 * const result = searchBidirectional({
 *   start: 1,
 *   moves: () => ['+1', '*2'],
 *   apply: (n, move) => (move === '+1' ? n + 1 : n * 2),
 *   goals: [1_000_000],
 *   predecessors: (n) => (n % 2 === 0 ? [n - 1, n / 2] : [n - 1]),
 * });
 * console.log(result.cost); // => 25
 * ```
 */
export function searchBidirectional<S, M>(
  problem: Argument<ReversibleProblem<S, M>, S>,
  limits: Limits = {},
): Result<M> {
  const space = spaceOf<S, M>(problem, ['predecessors']);
  checkGoals(problem);
  refuseCosts(space, 'bidirectional search');
  refuseInPlace(space, 'bidirectional search');
  checkLimits(limits);
  const run = new Run<S, M>(new Meter(limits));
  return run.finish(drive(run, meetInTheMiddle(space, problem, run)));
}
