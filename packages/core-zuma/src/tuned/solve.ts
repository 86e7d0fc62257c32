/**
 * The tuned path reasons about which balls vanish together, instead of about moves. Its words (group,
 * split, plan and the rest) are defined in the glossary of docs/zuma.md.
 *
 * 1. Counts and splits give a lower bound.
 * 2. The shortest simple plan is played, which gives a solution.
 * 3. Loose plans, or else plans of any kind, raise the bound to meet it.
 * 4. Search closes the gap, if one is left.
 */
import type { Result, SolveOptions, StopReason } from '@puzzles/engine';
import { untilHalted, type Budget } from '@puzzles/engine/solver';
import type { ZumaPosition } from '../input/position';
import { isCleared, movesInHand, type ZumaMove } from '../rules';
import { Bounds } from './bounds';
import type { Charts } from './chart/charts';
import type { Tree } from './chart/tree';
import { countBound } from './counts';
import { greedy } from './greedy';
import { instanceOf } from './instance';
import { cheapestPlanBound, findPlan, fittingSplitBound, guessPlan, plannerFor } from './planner';
import { splitBound, withTunedPrices, type Planner } from './planner';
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

  const halted = untilHalted<StopReason | undefined>(
    () => {
      const planner = boundBySplits(charts, bounds);
      if (planner && bounds.isOpen) playSimplePlans(planner, bounds);
      if (planner && bounds.isOpen) boundByPlans(planner, bounds);
      return undefined;
    },
    (reason) => reason,
  );
  if (halted || !bounds.isOpen) return bounds.result(halted ?? 'maxDepth');

  bounds.offer(greedy(start)?.moves);
  return searchUnderBound(start, charts, budget, {
    floor: bounds.lower,
    best: bounds.best,
    observer,
  });
}

/** Tries ever dearer bounds while the question is open, and returns the planner that they leave. */
function boundBySplits(charts: Charts, bounds: Bounds): Planner | undefined {
  bounds.raise(countBound(instanceOf(bounds.start)));
  if (bounds.lower > movesInHand(bounds.start)) return undefined;
  const plain = plannerFor(bounds.start, charts);
  bounds.raise(splitBound(plain));
  if (!bounds.isOpen) return undefined;
  const tuned = withTunedPrices(plain);
  bounds.raise(tuned ? splitBound(tuned) : Infinity);
  return tuned;
}

/** Asks for few moves first, and then for more: each move allowed multiplies the work. */
function playSimplePlans(planner: Planner, bounds: Bounds): void {
  let to = bounds.wanted;
  let from = cheapestPlanBound(planner, 'simplePlan', { from: bounds.lower, to });
  for (let failures = 0; from <= to;) {
    // The strides lengthen for the sake of a hand of thousands.
    const moves = Math.min(to, from + (failures >> 2));
    const { plan, noSplitFits } = findPlan(planner, 'simplePlan', moves);
    if (plan) {
      offerPlan(plan, planner, bounds);
      to = plan.moves - 1;
      continue;
    }
    failures++;
    if (noSplitFits) boundByFittingSplits(planner, bounds, moves + 1);
    from = Math.max(moves + 1, bounds.lower);
    // The rest of the climb may be long, so have something to show if it is stopped.
    if (planner.isLong && planner.inHand < Infinity && !bounds.best && from <= to) {
      const guess = guessPlan(planner, splitBound(planner) + failures);
      if (guess) offerPlan(guess, planner, bounds);
      to = Math.min(to, bounds.wanted);
    }
  }
}

/** While not even a split fits the hand, the splits climb on alone, which is quicker. */
function boundByFittingSplits(planner: Planner, bounds: Bounds, from: number): void {
  bounds.raise(from);
  for (let stride = 1; bounds.isOpen; stride *= 3) {
    // A stride that would leave only a shorter one goes all the way.
    const { lower, wanted } = bounds;
    const moves = lower + 2 * stride > wanted ? wanted : lower + stride;
    bounds.raise(fittingSplitBound(planner, moves));
    if (bounds.lower <= moves) break;
  }
}

/** Every solution has a loose plan and a plan, so none is shorter than the shortest of either. */
function boundByPlans(planner: Planner, bounds: Bounds): void {
  // With an unlimited hand, only a known solution limits the plans that are worth a look.
  if (bounds.wanted === Infinity) bounds.offer(greedy(bounds.start)?.moves);
  let moves = bounds.wanted;
  let plan = findPlan(planner, 'loosePlan', moves).plan && findPlan(planner, 'anyPlan', moves).plan;
  for (; plan; plan = findPlan(planner, 'anyPlan', moves).plan) {
    offerPlan(plan, planner, bounds);
    moves = plan.moves - 1;
  }
  bounds.raise(moves + 1);
}

function offerPlan(plan: Tree, { table }: Planner, bounds: Bounds): void {
  bounds.offer(playPlan(bounds.start, plan, table.instance.colors));
}
