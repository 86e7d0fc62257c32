import { createBudget } from '@puzzles/engine';
import { readPosition } from '../src/input/position';
import { initialState } from '../src/rules';
import { chartsFor } from '../src/tuned/chart/charts';
import { countBound } from '../src/tuned/counts';
import { instanceOf } from '../src/tuned/instance';
import * as planners from '../src/tuned/planner';

const { findPlan, fittingSplitBound, splitBound, withTunedPrices } = planners;

/** Thresholds that switch each of the dearer methods on or off, whatever the size of the board. */
export const METHODS = {
  labels: { shortBoard: Infinity, largeForest: Infinity, ballsPerSlack: 0 },
  prices: { shortBoard: 0, largeForest: 0, ballsPerSlack: 0 },
  links: { shortBoard: Infinity, largeForest: Infinity, ballsPerSlack: Infinity },
  all: { shortBoard: 0, largeForest: 0, ballsPerSlack: Infinity },
};

export function plannerFor(input, thresholds) {
  const start = initialState(readPosition(input));
  return planners.plannerFor(start, chartsFor(start, createBudget()), thresholds);
}

/** The moves of the shortest plan that fits a finite hand, found from above as the solver does. */
export function shortestPlan(input, kind, thresholds) {
  const planner = withTunedPrices(plannerFor(input, thresholds));
  let shortest = Infinity;
  for (let moves = input.hand.length; planner; moves = shortest - 1) {
    const { plan } = findPlan(planner, kind, moves);
    if (!plan) break;
    shortest = plan.moves;
  }
  return shortest;
}

/** Each bound on its own, for a board that is not empty and a finite hand. */
export function boundsOf(input) {
  const inHand = input.hand.length;
  const within = (moves) => (moves > inHand ? Infinity : moves);
  const plain = plannerFor(input, METHODS.all);
  const tuned = withTunedPrices(plain);
  return {
    counts: within(countBound(instanceOf(initialState(readPosition(input))))),
    cheapestSplit: within(splitBound(plain)),
    pricedSplit: tuned ? within(splitBound(tuned)) : Infinity,
    fittingSplit:
      tuned && splitBound(tuned) <= inHand ? within(fittingSplitBound(tuned, inHand)) : Infinity,
    loosePlan: shortestPlan(input, 'loosePlan'),
    plan: shortestPlan(input, 'anyPlan'),
  };
}
