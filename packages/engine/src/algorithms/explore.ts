import { refuseInPlace, spaceOf, type Rules } from '../forms/space';
import type { Limits } from '../options';
import type { GraphArgument } from '../problem-argument';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { Run, type Walk } from '../run/run';
import { checkLimits } from '../run/validate';
import { createKeyIds } from '../store/node-ids';
import { Layers } from './layers';

/** The states whose shortest path from the start has `depth` moves. */
export interface Layer<S> {
  depth: number;
  states: readonly S[];
}

/** The rules without the moves that a cost of `Infinity` bars. No other cost matters. */
function withoutBarredMoves<S, M>(
  rules: Rules<S, M>,
): Pick<Rules<S, M>, 'moves' | 'apply' | 'key'> {
  if (rules.cost === undefined) return rules;
  return {
    *moves(state) {
      for (const move of rules.moves(state)) if (rules.cost?.(state, move) !== Infinity) yield move;
    },
    apply: (state, move) => rules.apply(state, move),
    key: rules.key?.bind(rules),
  };
}

/**
 * Lists the reachable states layer by layer, each when it is asked for, up to `maxDepth`. Any other
 * limit throws a `LimitError`, so a loop that ends has seen whole layers only. It counts moves,
 * whatever they cost.
 *
 * ```js
 * import { explore } from '@puzzles/engine';
 *
 * const clock = { start: 0, moves: () => [3, 9], apply: (hour, step) => (hour + step) % 12 };
 * for (const { depth, states } of explore(clock)) console.log(depth, states);
 * // => 0 [ 0 ]
 * // => 1 [ 3, 9 ]
 * // => 2 [ 6 ]
 * ```
 */
export function* explore<S, M = S>(
  graph: GraphArgument<S, M>,
  limits: Limits = {},
): Generator<Layer<S>, void, void> {
  const space = spaceOf<S, M>(graph, []);
  refuseInPlace(space, 'explore');
  checkLimits(limits);
  const meter = new Meter(limits);
  const run = new Run<S, M>(meter);
  const layers = new Layers(withoutBarredMoves(space.rules), run, createKeyIds(space.keyRange));
  function* nextLayer(): Walk {
    return (yield* layers.advance(() => false)) === 'maxStates' ? 'maxStates' : undefined;
  }

  for (const start of space.starts) layers.addRoot(start);
  while (layers.states.length > 0) {
    meter.pause();
    // A copy, since the next layer is made from the original.
    yield { depth: layers.depth, states: [...layers.states] };
    meter.resume();
    if (layers.depth === meter.maxDepth) return;
    meter.lowerBound = layers.depth + 1;
    const reason = drive(run, nextLayer());
    if (reason) throw run.limitError(reason);
  }
}
