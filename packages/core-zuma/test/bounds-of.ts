import { createBudget } from '@puzzles/engine';
import { readPosition } from '../src/input/position';
import { initialState } from '../src/rules';
import { chartsFor } from '../src/tuned/chart/charts';
import { Planner } from '../src/tuned/planner';

/** Thresholds that switch each of the dearer methods on or off, whatever the size of the board. */
export const METHODS = {
  labels: { longBoard: Infinity, largeForest: Infinity, wideSlack: () => Infinity },
  prices: { longBoard: 0, largeForest: 0, wideSlack: () => Infinity },
  links: { longBoard: Infinity, largeForest: Infinity, wideSlack: () => 0 },
  all: { longBoard: 0, largeForest: 0, wideSlack: () => 0 },
};

export function plannerFor(input, thresholds) {
  const start = initialState(readPosition(input));
  return new Planner(start, chartsFor(start, createBudget()), thresholds);
}

/** The moves of the shortest plan that fits a finite hand, found from above as the solver does. */
export function shortestPlan(input, kind, thresholds) {
  const planner = plannerFor(input, thresholds);
  planner.boundByPrices();
  let shortest = Infinity;
  for (let plan; (plan = planner.find(kind, shortest - 1));) shortest = plan.moves;
  return shortest;
}

/** Each bound on its own, weakest first, for a board that is not empty and a finite hand. */
export function boundsOf(input) {
  const inHand = input.hand.length;
  const within = (moves) => (moves > inHand ? Infinity : moves);
  const planner = plannerFor(input, METHODS.all);
  return {
    counts: within(planner.lowerBound),
    cheapestSplit: within(planner.boundBySplits()),
    pricedSplit: within(planner.boundByPrices()),
    fittingSplit: within(planner.boundByFittingSplits(inHand)),
    plan: shortestPlan(input, 'anyPlan'),
  };
}
