import { Layers, type Space } from './algorithms/layers';
import { InputError } from './errors';
import type { Limits } from './options';
import type { Key, ReversibleProblem } from './problem';
import type { Result } from './result';
import { keyOf, retrace } from './run/callbacks';
import { drive } from './run/driver';
import { Meter } from './run/meter';
import { Run, type Walk } from './run/run';
import { checkLimits, checkProblem, refuse } from './run/validate';

/** While two waves of whole layers share no state, every solution is longer than both together. */
function* meetInTheMiddle<S, M>(problem: ReversibleProblem<S, M>, run: Run<S, M>): Walk {
  const { meter } = run;
  // Going back, a "move" is the predecessor itself. Nothing observes this run, so none escapes.
  const reversed: Space<S, unknown> = {
    moves: (state) => problem.predecessors(state),
    apply: (_, predecessor) => predecessor as S,
    key: (state) => keyOf(problem, state),
  };
  const forward = new Layers(problem, run);
  const backward = new Layers(reversed as Space<S, M>, run);
  const meetAt = (key: Key, cost: number): void =>
    run.found(cost, () => {
      const [there, back] = [forward, backward].map(({ tree }) => tree.pathTo(tree.keys.find(key)));
      return retrace(problem, there.concat(back.reverse().slice(1)));
    });

  forward.addRoot(problem.start);
  const startKey = keyOf(problem, problem.start);
  for (const goal of problem.goals) {
    backward.addRoot(goal);
    if (keyOf(problem, goal) === startKey) {
      meetAt(startKey, 0);
      return undefined;
    }
    if (!meter.hold(1 + backward.states.length)) return 'maxStates';
    if (--meter.fuel <= 0) yield 'poll';
  }

  while (forward.states.length > 0 && backward.states.length > 0) {
    const cost = forward.depth + backward.depth + 1;
    run.reached(cost);
    const [wave, other] =
      forward.states.length <= backward.states.length ? [forward, backward] : [backward, forward];
    const interruption = yield* wave.advance((_, key) => other.tree.keys.find(key) >= 0, other);
    if (interruption === undefined) continue;
    if (interruption === 'maxStates') return interruption;
    if (interruption === 'maxDepth') run.cut(cost);
    else meetAt(wave.tree.keys.keyAt(interruption), cost);
    break;
  }
  return undefined;
}

/**
 * Breadth-first search from the start and from the goals at once, always growing the smaller
 * frontier. Where the layers grow fast, it holds about the square root of what `bfs` would.
 */
export function searchBidirectional<S, M>(
  problem: ReversibleProblem<S, M>,
  limits: Limits = {},
): Result<M> {
  checkProblem(problem, ['moves', 'apply', 'predecessors']);
  const goals: unknown = problem.goals;
  if (typeof goals !== 'object' || goals === null || !(Symbol.iterator in goals)) {
    throw new InputError("the problem's goals must be a list of states, such as [goal]", 'goals');
  }
  refuse(problem, 'cost', 'bidirectional search');
  refuse(problem, 'undo', 'bidirectional search');
  checkLimits(limits);
  const run = new Run<S, M>(new Meter(limits));
  return run.finish(drive(run, meetInTheMiddle(problem, run)));
}
