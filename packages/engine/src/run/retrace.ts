import { InputError } from '../errors';
import { solutionOf, type Space } from '../forms/space';
import type { Solution } from '../result';
import type { Identity } from '../store/ids';
import { applyMove, costOf, keyOf } from './callbacks';

/** A node on a path: how to recognise its state, and the cost from the start up to it. */
export interface Waypoint {
  hasKey(key: Identity): boolean;
  cost: number;
}

export const lostWay = (step: number): InputError =>
  new InputError(
    `the solution that the search found cannot be played again, at move ${step}; apply() must not ` +
      'change its argument, key() must tell different states apart, and any predecessors() must ' +
      'mirror moves(). checkProblem can find the cause',
  );

/** Finds the moves along a path again. That is far cheaper than storing a move with every node. */
export function retrace<S, M>(space: Space<S, M>, path: readonly Waypoint[]): Solution<M> {
  const { rules, starts } = space;
  const startIndex = starts.findIndex((start) => path[0].hasKey(keyOf(rules, start)));
  if (startIndex < 0) throw lostWay(1);
  const moves: M[] = [];

  const follow = (state: S, from: Waypoint, to: Waypoint): S => {
    for (const move of rules.moves(state)) {
      if (from.cost + costOf(rules, state, move) !== to.cost) continue;
      const next = applyMove(rules, state, move);
      if (!to.hasKey(keyOf(rules, next))) continue;
      moves.push(move);
      return next;
    }
    throw lostWay(moves.length + 1);
  };
  let state = starts[startIndex];
  for (let step = 1; step < path.length; step++) state = follow(state, path[step - 1], path[step]);
  return solutionOf(space, startIndex, moves, path[path.length - 1].cost);
}
