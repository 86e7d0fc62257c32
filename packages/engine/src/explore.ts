import { Layers } from './algorithms/layers';
import { LimitError } from './errors';
import type { Limits } from './options';
import type { Problem } from './problem';
import { drive } from './run/driver';
import { Meter } from './run/meter';
import { Run, type Walk } from './run/run';
import { checkLimits, checkProblem, refuse } from './run/validate';

/** The states whose shortest path from the start has `depth` moves. */
export interface Layer<S> {
  depth: number;
  states: readonly S[];
}

/**
 * Lists the reachable states layer by layer, each when it is asked for, up to `maxDepth`. Any other
 * limit throws a `LimitError`, so a loop that ends has seen whole layers only.
 */
export function* explore<S, M>(
  space: Pick<Problem<S, M>, 'start' | 'moves' | 'apply' | 'key'>,
  limits: Limits = {},
): Generator<Layer<S>, void, void> {
  checkProblem(space, ['moves', 'apply']);
  refuse(space, 'undo', 'explore');
  checkLimits(limits);
  const meter = new Meter(limits);
  const run = new Run<S, M>(meter);
  const layers = new Layers(space, run);
  function* nextLayer(): Walk {
    return (yield* layers.advance(() => false)) === 'maxStates' ? 'maxStates' : undefined;
  }

  layers.addRoot(space.start);
  while (layers.states.length > 0) {
    meter.pause();
    // A copy, since the next layer is made from the original.
    yield { depth: layers.depth, states: [...layers.states] };
    meter.resume();
    if (layers.depth === meter.maxDepth) return;
    const lowerBound = (meter.lowerBound = layers.depth + 1);
    const reason = drive(run, nextLayer());
    if (reason)
      throw new LimitError({ status: 'stopped', reason, lowerBound, stats: meter.stats() });
  }
}
