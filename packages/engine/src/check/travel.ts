import type { Rules } from '../forms/space';
import { applyMove, undoMove } from '../run/callbacks';
import type { CheckedNode } from './node';

/** Takes the one state from node `from` to node `to`, by undoing moves and playing others. */
export function travel<S, M>(
  rules: Rules<S, M>,
  from: CheckedNode<S, M>,
  to: CheckedNode<S, M>,
): void {
  const ahead: M[] = [];
  let [here, there] = [from, to];
  while (here !== there) {
    if (here.via && here.depth >= there.depth) {
      undoMove(rules, here.state, here.via.move);
      here = here.via.parent;
    } else if (there.via) {
      ahead.push(there.via.move);
      there = there.via.parent;
    } else {
      break; // Two starts, each with a state of its own.
    }
  }
  for (const move of ahead.reverse()) applyMove(rules, to.state, move);
}
