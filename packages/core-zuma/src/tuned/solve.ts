/**
 * The tuned path reasons about which balls vanish together, instead of about moves. Its words (group,
 * split, plan and the rest) are defined in the glossary of docs/zuma.md.
 *
 * 1. Counts and splits give a lower bound.
 * 2. The shortest simple plan is played, which gives a solution.
 * 3. Plans of any kind raise the bound to meet it.
 * 4. Search closes the gap, if one is left.
 */
import type { Result, SolveOptions, StopReason } from '@puzzles/engine';
import { untilHalted, type Budget } from '@puzzles/engine/solver';
import type { ZumaPosition } from '../input/position';
import { isCleared, type ZumaMove } from '../rules';
import { Bounds } from './bounds';
import type { Charts } from './chart/charts';
import type { Tree } from './chart/tree';
import { greedy } from './greedy';
import { Planner } from './planner';
import { playPlan } from './plans/play-plan';
import { searchUnderBound } from './search';

/** Solves a settled position of the game that `charts` were made for. */
export function solveTuned(
  start: ZumaPosition,
  charts: Charts,
  budget: Budget,
  { maxDepth = Infinity, observer }: Pick<SolveOptions<ZumaMove>, 'maxDepth' | 'observer'>,
): Result<ZumaMove> {
  if (isCleared(start)) return { status: 'solved', cost: 0, moves: [], stats: budget.stats() };
  const bounds = new Bounds(start, budget, maxDepth);
  const planner = new Planner(start, charts);

  const halted = untilHalted<StopReason | undefined>(
    () => {
      boundBySplits(planner, bounds);
      if (bounds.isOpen) playSimplePlans(planner, bounds);
      if (bounds.isOpen) boundByPlans(planner, bounds);
      return undefined;
    },
    (reason) => reason,
  );
  bounds.raise(planner.lowerBound);
  if (halted || !bounds.isOpen) return bounds.result(halted ?? 'maxDepth');

  bounds.offer(greedy(start)?.moves);
  return searchUnderBound(start, charts, budget, {
    floor: bounds.lower,
    best: bounds.best,
    observer,
  });
}

function boundBySplits(planner: Planner, bounds: Bounds): void {
  bounds.raise(planner.lowerBound);
  bounds.raise(planner.boundBySplits());
  if (bounds.isOpen) bounds.raise(planner.boundByPrices());
}

/** Asks for few moves first, and then for more: each move allowed multiplies the work. */
function playSimplePlans(planner: Planner, bounds: Bounds): void {
  let from = planner.boundForKind('simplePlan', bounds.wanted);
  let to = bounds.wanted;
  for (let failures = 0; from <= to;) {
    // The strides lengthen for the sake of a hand of thousands.
    const moves = Math.min(to, from + (failures >> 2));
    let plan = planner.find('simplePlan', moves);
    if (!plan) {
      // The rest of the climb may be long, so have something to show if it is stopped.
      if (failures++ === 0 && moves < to) plan = planner.guess(to);
      from = moves + 1;
    }
    if (plan) {
      offerPlan(plan, planner, bounds);
      to = plan.moves - 1;
    }
    // If not even a split fitted, the splits climb on alone, which is quicker.
    if (planner.lowerBound > moves) bounds.raise(planner.boundByFittingSplits(to));
    from = Math.max(from, bounds.lower);
  }
}

/** Every solution has a plan, so none is shorter than the shortest plan. */
function boundByPlans(planner: Planner, bounds: Bounds): void {
  // With an unlimited hand, only a known solution limits the plans that are worth a look.
  if (bounds.wanted === Infinity) bounds.offer(greedy(bounds.start)?.moves);
  let moves = bounds.wanted;
  for (let plan = planner.find('anyPlan', moves); plan; plan = planner.find('anyPlan', moves)) {
    offerPlan(plan, planner, bounds);
    moves = plan.moves - 1;
  }
  bounds.raise(moves + 1);
}

function offerPlan(plan: Tree, planner: Planner, bounds: Bounds): void {
  bounds.offer(playPlan(bounds.start, plan, planner.instance.colors));
}
