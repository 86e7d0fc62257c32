/**
 * Answers one question about a position: is there a plan that fits the hand in at most so many moves?
 * Start reading at `findPlan`. Nothing here keeps a bound; solve.ts does. docs/zuma-hand.md has the
 * proofs.
 */
import type { ZumaPosition } from '../input/position';
import { movesInHand } from '../rules';
import type { Chart } from './chart/chart';
import type { Charts } from './chart/charts';
import type { Task } from './chart/tasks';
import type { Tree } from './chart/tree';
import { Fitter } from './hand/fitter';
import { movesAtLeast, priceLimit } from './hand/prices';
import { steepnessFor } from './hand/tune-prices';
import { instanceOf } from './instance';
import type { PlanKind } from './plans/plan';
import { planForest } from './plans/plan-forest';
import { repriced, tuneOnSplits, type Pricing } from './pricing';
import { linksOf } from './splits/links';
import { groupsOfSplit, splitForest, type SplitForest } from './splits/split-forest';
import { SplitTable } from './splits/table';
import { THRESHOLDS, type Thresholds } from './thresholds';

/** A position under one list of prices, with what fits trees to its hand. */
export interface Planner extends Pricing {
  readonly fitter: Fitter;
  readonly inHand: number;
  readonly isLong: boolean;
  /** The slack, in moves, from which `findPlan` narrows the links before it lists plans. */
  readonly wideSlack: number;
}

/** What `findPlan` found. Without a plan, `noSplitFits` says that no solution is that short either. */
export interface Finding {
  plan?: Tree | undefined;
  noSplitFits?: boolean;
}

/**
 * Fills the split table of a settled position, whose board is not empty.
 *
 * @param charts Charts at unit prices, for this position or an earlier one of its game.
 */
export function plannerFor(
  position: ZumaPosition,
  charts: Charts,
  { shortBoard, largeForest, ballsPerSlack }: Thresholds = THRESHOLDS,
): Planner {
  const { length } = position.board;
  const isLong = length > shortBoard;
  const instance = instanceOf(position, charts.start.colors, isLong);
  return {
    table: new SplitTable(instance, charts.prices, charts.meter),
    charts,
    fitter: new Fitter(instance, charts.meter, largeForest),
    inHand: movesInHand(position),
    isLong,
    wideSlack: length / ballsPerSlack,
  };
}

/** No solution has fewer moves, going by the cheapest split. */
export const splitBound = ({ table }: Pricing): number => movesAtLeast(table.prices, table.total);

/**
 * On a long board, makes the scarce colours dear, which raises `splitBound` and speeds up `findPlan`.
 * Undefined is a proof that the hand falls short.
 */
export function withTunedPrices(planner: Planner): Planner | undefined {
  const { fitter, inHand, isLong } = planner;
  if (!isLong || inHand === Infinity) return planner;
  if (splitBound(planner) > inHand) return undefined;
  const surcharge = tuneOnSplits(planner, { start: fitter.surcharge, moves: inHand });
  if (!surcharge) return undefined;
  if (surcharge.every((extra) => extra === 0)) return planner;
  return { ...planner, ...repriced(planner, surcharge), fitter: fitter.startingAt(surcharge) };
}

/** No split that fits the hand has fewer moves. It is `moves + 1` if none has `moves` or fewer. */
export function fittingSplitBound(planner: Planner, moves: number): number {
  return planner.fitter.fewestMoves(splitsWithin(planner, moves).forest, moves);
}

/** No plan of this kind has fewer moves, going by the cheapest. It looks from `from` to `to` moves. */
export function cheapestPlanBound(
  { table, charts }: Pricing,
  kind: PlanKind,
  { from, to }: { from: number; to: number },
): number {
  if (from > to) return from;
  const chart = charts.chartFor(kind, table);
  const root = chart.tasks.root();
  // Each move allowed multiplies the work, so the limit rises slowly.
  for (let moves = from; ; moves = Math.min(to, moves + 1 + ((moves - from) >> 3))) {
    if (chart.cheapest(root, priceLimit(table.prices, moves)) || moves === to) break;
  }
  return Math.max(from, movesAtLeast(table.prices, root.lower));
}

/** A plan of this kind that fits the hand in at most `moves`, which the hand must hold. */
export function findPlan(planner: Planner, kind: PlanKind, moves: number): Finding {
  const cheapest = cheapestWithin(planner, kind, moves);
  if (!cheapest) return {};
  if (planner.inHand === Infinity || planner.fitter.fits(cheapest.tree, moves)) {
    return { plan: cheapest.tree };
  }

  // It overspends a colour, so all the plans within the limit are listed and fitted to the hand.
  // With much slack they are too many, unless the links that cannot be used are taken away first.
  const slack = (cheapest.limit - cheapest.root.lower) / planner.table.prices.base;
  if (slack < planner.wideSlack) return { plan: fitAmong(cheapest, planner.fitter, moves) };
  const narrow = narrowed(planner, moves);
  if (!narrow) return { noSplitFits: true };
  const remaining = cheapestWithin(narrow, kind, moves);
  return { plan: remaining && fitAmong(remaining, planner.fitter, moves) };
}

/**
 * A quick try at a plan that fits the hand, however long. It takes a split that fits and parts no
 * pair, from those priced within `near` moves, and looks for the order to play it in.
 */
export function guessPlan(planner: Planner, near: number): Tree | undefined {
  const { table, fitter, inHand } = planner;
  const split = fitter.guess(splitsWithin(planner, near, true).forest, inHand);
  if (!split) return undefined;
  const links = linksOf(groupsOfSplit(split, table.instance));
  const cheapest = cheapestWithin(repriced(planner, undefined, links), 'simplePlan', split.moves);
  return cheapest && fitAmong(cheapest, fitter, split.moves);
}

/** The cheapest plan whatever the hand holds, the chart that it came from, and the price allowed. */
interface Cheapest {
  tree: Tree;
  chart: Chart;
  root: Task;
  limit: number;
}

function cheapestWithin(
  { table, charts }: Pricing,
  kind: PlanKind,
  moves: number,
): Cheapest | undefined {
  const limit = priceLimit(table.prices, moves);
  if (table.total > limit) return undefined;
  const chart = charts.chartFor(kind, table);
  const root = chart.tasks.root();
  const tree = chart.cheapest(root, limit);
  return tree && { tree, chart, root, limit };
}

function fitAmong(
  { tree, chart, root, limit }: Cheapest,
  fitter: Fitter,
  moves: number,
): Tree | undefined {
  return fitter.fits(tree, moves) ? tree : fitter.find(planForest(chart, root, limit), moves);
}

/**
 * The same board with only the links of splits that fit the hand in `moves`, or undefined if none
 * does. A plan without its separators is a split that uses no more, so no plan that fits is lost.
 */
function narrowed(planner: Planner, moves: number): Pricing | undefined {
  const { fitter } = planner;
  const splits = splitsWithin(planner, moves);
  const links = new Set<number>();
  for (const edge of fitter.usableEdges(splits.forest, moves)) links.add(splits.links[edge]);
  if (links.size === 0) return undefined;
  const start = fitter.surcharge;
  const tuned = planner.isLong ? tuneOnSplits(planner, { start, moves, links }) : undefined;
  return repriced(planner, tuned ?? start, links);
}

/** A forest with every split that fits the hand in `moves`, or every one that also keeps its pairs. */
function splitsWithin(planner: Planner, moves: number, keepsPairs = false): SplitForest {
  const { table, charts } = steepened(planner, moves);
  return splitForest(table, priceLimit(table.prices, moves), charts.meter, keepsPairs);
}

/** The pricing that rules out most, under a limit of `moves`. */
function steepened(planner: Planner, moves: number): Pricing {
  const { surcharge } = planner.fitter;
  if (surcharge.every((extra) => extra === 0)) return planner;
  const steepness = steepnessFor(moves - splitBound(planner));
  return repriced(
    planner,
    surcharge.map((extra) => steepness * extra),
  );
}
