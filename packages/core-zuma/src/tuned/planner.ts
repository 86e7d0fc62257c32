/**
 * Bounds and plans for one position. The chart finds the cheapest plan, whatever the hand holds. Only
 * if that overspends a colour are all the cheap plans listed, in a forest, and fitted to the hand.
 * docs/zuma-hand.md has the proofs.
 */
import type { ZumaPosition } from '../input/position';
import { movesInHand } from '../rules';
import { Charts } from './chart/charts';
import type { Tree } from './chart/tree';
import { countBound } from './counts';
import { Fitter, LARGE_FOREST } from './hand/fitter';
import { movesAtLeast, priceLimit } from './hand/prices';
import { instanceOf, type Instance } from './instance';
import type { PlanKind } from './plans/plan';
import { planForest } from './plans/plan-forest';
import { repriced, tuneOnSplits, type Pricing } from './pricing';
import { splitForest } from './splits/split-forest';
import { SplitTable } from './splits/table';

/** When each of the dearer methods starts to pay. None of these can change an answer. */
export interface Thresholds {
  /** The balls from which a board gets tuned prices. */
  longBoard: number;
  /** The edges from which a forest gets prices of its own. */
  largeForest: number;
  /** The moves to spare over the cheapest plan, from which the links are narrowed down first. */
  wideSlack(kind: PlanKind, balls: number): number;
}

const LONG_BOARD = 40;

const THRESHOLDS: Thresholds = {
  longBoard: LONG_BOARD,
  largeForest: LARGE_FOREST,
  // Narrowing needs whole Pareto sets, which grow with the board. Plans of any kind are the most.
  wideSlack: (kind, balls) => (balls < LONG_BOARD ? 0 : balls / (kind === 'anyPlan' ? 330 : 130)),
};

/** A guess looks at plans that cost so many moves more, and differ only in stretches so short. */
const GUESS = { slack: 2, longestFree: 128 };

export class Planner {
  readonly instance: Instance;
  /** No solution has fewer moves. It is the count bound at first, and rises as splits are tried. */
  lowerBound: number;
  private readonly inHand: number;
  private readonly isLong: boolean;
  private knownPricing: Pricing | undefined;
  private knownFitter: Fitter | undefined;
  /** A pricing with only the links that can be used in at most `moves`. */
  private narrowed: { moves: number; pricing: Pricing } | undefined;

  /**
   * @param position A settled one, whose board is not empty.
   * @param unitCharts Charts at unit prices, for this position or an earlier one of its game.
   */
  constructor(
    position: ZumaPosition,
    private readonly unitCharts: Charts,
    private readonly thresholds = THRESHOLDS,
  ) {
    this.instance = instanceOf(position, unitCharts.start.colors);
    this.lowerBound = countBound(this.instance);
    this.inHand = movesInHand(position);
    this.isLong = position.board.length >= thresholds.longBoard;
  }

  /** Raises the bound to that of the cheapest split, and returns it. */
  boundBySplits(): number {
    if (this.lowerBound > this.inHand) return this.lowerBound;
    const { prices, total } = this.pricing.table;
    return this.raise(movesAtLeast(prices, total));
  }

  /** On a long board, makes the scarce colours dear. That raises the bound, and speeds up `find`. */
  boundByPrices(): number {
    const moves = this.inHand;
    if (!this.isLong || moves === Infinity || this.boundBySplits() > moves) return this.lowerBound;
    const surcharge = tuneOnSplits(this.pricing, { start: this.fitter.surcharge, moves });
    if (!surcharge) return this.raise(Infinity);
    this.fitter.surcharge = surcharge;
    if (surcharge.some((extra) => extra > 0)) this.knownPricing = repriced(this.pricing, surcharge);
    return this.boundBySplits();
  }

  /** Raises the bound to the shortest split that fits the hand, or past `atMost`. */
  boundByFittingSplits(atMost: number): number {
    const { table, charts } = this.pricing;
    for (let stride = 1; this.lowerBound <= atMost; stride *= 2) {
      const moves = Math.min(atMost, this.lowerBound + stride);
      const { forest } = splitForest(table, priceLimit(table.prices, moves), charts.meter);
      if (this.raise(this.fitter.fewestMoves(forest, moves)) <= moves) break;
    }
    return this.lowerBound;
  }

  /** No plan of this kind has fewer moves, going by the cheapest one. It looks up to `atMost`. */
  boundForKind(kind: PlanKind, atMost: number): number {
    const from = this.boundBySplits();
    if (from > Math.min(atMost, this.inHand)) return from;
    const { table, charts } = this.pricing;
    const chart = charts.chartFor(kind, table);
    const root = chart.tasks.root();
    // Each move allowed multiplies the work, so the limit rises slowly.
    for (let moves = from; ; moves = Math.min(atMost, moves + 1 + ((moves - from) >> 3))) {
      if (chart.cheapest(root, priceLimit(table.prices, moves)) || moves === atMost) break;
    }
    return Math.max(from, movesAtLeast(table.prices, root.lower));
  }

  /** A plan of this kind that fits the hand in at most `moves`, if there is one. */
  find(kind: PlanKind, moves: number): Tree | undefined {
    if (moves > this.inHand) return this.find(kind, this.inHand);
    if (moves < this.lowerBound || moves < this.boundBySplits()) return undefined;
    const narrowed = this.narrowed?.moves === moves ? this.narrowed.pricing : undefined;
    const { table, charts } = narrowed ?? this.pricing;
    const chart = charts.chartFor(kind, table);
    const root = chart.tasks.root();
    const limit = priceLimit(table.prices, moves);
    const cheapest = chart.cheapest(root, limit);
    if (!cheapest || this.inHand === Infinity) return cheapest;
    if (this.fitter.fits(cheapest) && cheapest.moves <= moves) return cheapest;

    if (narrowed && kind === 'anyPlan' && this.isRefutedAgain(narrowed, moves)) return undefined;
    const slack = (limit - root.lower) / table.prices.base;
    if (narrowed || slack < this.thresholds.wideSlack(kind, this.instance.balls.length)) {
      return this.fitter.find(planForest(chart, root, limit), moves);
    }
    this.narrow(moves);
    return this.find(kind, moves);
  }

  /** On a long board, a quick look among the cheapest simple plans for any that fits in `moves`. */
  guess(moves: number): Tree | undefined {
    if (!this.isLong || moves < this.lowerBound) return undefined;
    const { table, charts } = this.pricing;
    const chart = charts.chartFor('simplePlan', table);
    const root = chart.tasks.root();
    if (!chart.cheapest(root, priceLimit(table.prices, moves))) return undefined;
    return this.fitter.guess(
      planForest(chart, root, root.lower + GUESS.slack * table.prices.base, GUESS.longestFree),
      moves,
    );
  }

  /**
   * A plan without its separators is a split that uses no more. So a plan that fits the hand has only
   * links of splits that do, and those are far fewer than all. If no split fits, the bound rises.
   */
  private narrow(moves: number): void {
    const { pricing, fitter } = this;
    const { table, charts } = pricing;
    const splits = splitForest(table, priceLimit(table.prices, moves), charts.meter);
    const links = new Set<number>();
    for (const edge of fitter.usableEdges(splits.forest, moves)) links.add(splits.links[edge]);
    if (links.size === 0) {
      this.raise(moves + 1);
      return;
    }
    const start = fitter.surcharge;
    const tuned = this.isLong ? tuneOnSplits(pricing, { start, moves, links }) : undefined;
    this.narrowed = { moves, pricing: repriced(pricing, tuned ?? start, links) };
  }

  /** Prices that ruled out the simple plans often rule out all, which spares listing them. */
  private isRefutedAgain({ table: { links }, charts: { meter } }: Pricing, moves: number): boolean {
    const { instance, fitter } = this;
    if (fitter.refutation?.moves !== moves) return false;
    const { prices } = fitter.refutation;
    const table = new SplitTable(instance, prices, meter, links);
    const chart = new Charts(instance, prices, meter).chartFor('anyPlan', table);
    return !chart.cheapest(chart.tasks.root(), priceLimit(prices, moves));
  }

  private raise(bound: number): number {
    return (this.lowerBound = Math.max(this.lowerBound, bound));
  }

  private get pricing(): Pricing {
    const { instance, unitCharts: charts } = this;
    this.knownPricing ??= { table: new SplitTable(instance, charts.prices, charts.meter), charts };
    return this.knownPricing;
  }

  private get fitter(): Fitter {
    this.knownFitter ??= new Fitter(
      this.instance,
      this.unitCharts.meter,
      this.thresholds.largeForest,
    );
    return this.knownFitter;
  }
}
