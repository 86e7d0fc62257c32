import { createBudget } from '@puzzles/engine';
import { Planner } from '../src/tuned/planner';
import { movesOf } from '../src/tuned/chart/tasks';
import { readPosition } from '../src/input/position';
import { initialState } from '../src/rules';

/**
 * Each bound on its own for a case whose hand is finite, and the last again under tuned prices,
 * which a small board would otherwise never get.
 */
export function boundsOf(input) {
  const start = initialState(readPosition(input));
  if (start.board === '') return { counted: 0, cheapest: 0, split: 0, anyPlan: 0, priced: 0 };
  const least = (look, patience) => {
    const planner = new Planner(start, createBudget(), patience);
    const way = planner.find(planner.outlook(start), look, start.hand.length);
    return way ? movesOf(way) : Infinity;
  };
  const planner = new Planner(start, createBudget());
  const outlook = planner.outlook(start);
  return {
    counted: outlook.counted,
    cheapest: planner.bound(outlook),
    split: least('split', Infinity),
    anyPlan: least('anyPlan', Infinity),
    priced: least('anyPlan', 0),
  };
}
