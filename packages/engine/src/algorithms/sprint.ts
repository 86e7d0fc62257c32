/**
 * The common steps of IDA*, in one tight loop. With no costs, memo, observer or `maxDepth`, nearly every
 * step is one of three: enter a node, skip one that is over the bound, or leave one. A *sprint* takes
 * those, and stops short of any other, which it leaves to `step` in depth-first.ts. The search is the
 * same with or without it, and a test holds it to that.
 *
 * Keep it in one piece. V8 inlines a shorter function into its caller, and then has no room left to
 * inline the problem's own functions, which costs a third of the speed.
 */
import type { Rules } from '../forms/space';
import { applyMove, heuristicOf, isGoal, isUndoing, undoMove } from '../run/callbacks';
import type { Run } from '../run/run';
import type { Frame } from './frame';

/** A pass, as far as a sprint reads and changes it. */
interface Pass<S, M> {
  top: Frame<S, M>;
  readonly bound: number;
  nextBound: number;
}

/** Returns true if it stopped because the move that `pass.top` has played reaches a goal. */
export function sprint<S, M>(pass: Pass<S, M>, rules: Rules<S, M>, run: Run<S, M>): boolean {
  const { meter } = run;
  const { bound } = pass;
  if (!pass.top.isExpanded || bound >= run.bestCost || meter.maxDepth < Infinity) return false;
  // A step expands one node at most, so these need neither a look at the clock nor at `maxNodes`.
  const allowed = Math.min(meter.stepsBeforeGlance(), run.expandUntil - meter.expanded) | 0;
  let { top: frame, nextBound } = pass;
  let steps = 0;
  let generated = 0;
  let expanded = 0;
  try {
    for (; steps < allowed; steps++) {
      const { parent, child } = frame;
      // A path that is longer than any before takes room, which a full step must find.
      if (child === undefined) break;
      if (frame.nextInArray()) {
        const { move } = frame;
        if (parent !== undefined && isUndoing(rules, move, parent.move, parent.state)) continue;
        generated++;
        const state = applyMove(rules, frame.state, move);
        frame.isPlayed = true;
        const cost = frame.cost + 1;
        const estimate = cost + heuristicOf(rules, state);
        if (estimate <= bound) {
          if (isGoal(rules, state)) return true;
          expanded++;
          frame = child;
          frame.state = state;
          frame.cost = cost;
          frame.open(rules.moves(state));
          continue;
        }
        if (estimate < nextBound) nextBound = estimate;
      } else {
        if (parent === undefined || frame.isLazy()) break;
        frame = parent;
      }
      frame.isPlayed = false;
      undoMove(rules, frame.state, frame.move);
    }
    return false;
  } finally {
    pass.top = frame;
    pass.nextBound = nextBound;
    meter.generated += generated;
    meter.expanded += expanded;
    meter.tickBy(steps);
  }
}
