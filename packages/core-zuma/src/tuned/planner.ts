import { colorsOf, type ZumaPosition } from '../input/position';
import { countOf, playableColors, supplyOf } from '../rules';
import { Chart } from './chart/chart';
import { neededFor } from './counts';
import type { Account } from './halt';
import { planGrammar, type PlanKind } from './plans/plan-grammar';
import { priceLimit, tunePrices, unitPrices, type Hand } from './splits/prices';
import { usageOf } from './plans/read-plan';
import { splitGrammar } from './splits/split-grammar';
import { Splits, type Row } from './splits/splits';
import { Tasks, type Grammar, type Way } from './chart/tasks';

/**
 * What to look for: a split, or a plan of one of the kinds. No solution takes fewer balls than the
 * best `split` or the best `anyPlan` that fits the hand.
 */
export type Look = 'split' | PlanKind;

/** A settled position whose board is not empty, in the planner's colours. */
export interface Outlook {
  balls: Uint8Array;
  hand: Hand;
  /** The count bound, and at least one move; `Infinity` if some colour is short. */
  counted: number;
  measured?: { row: Row; by: Splits };
}

/** Past these, what earlier positions have left behind is dropped. */
const KEPT_STRETCHES = 2_000_000;
const KEPT_TASKS = 500_000;

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

const grammarOf = (look: Look): Grammar => (look === 'split' ? splitGrammar : planGrammar(look));

/** Bounds and plans for a position and all that follow from it, sharing what they have in common. */
export class Planner {
  /** A plan's colours are indices into this. */
  readonly colors: string;
  private readonly supply: readonly number[];
  private splits: Splits;
  /** The colours that some way has overspent. The others are not worth tracking. */
  private scarce: readonly number[] = [];
  private charts: Partial<Record<Look, Chart>> = {};
  /** The tasks made by the latest look. */
  private effort = 0;

  /** @param patience Prices are tuned once a look makes this many tasks for each stretch. */
  constructor(
    root: ZumaPosition,
    private readonly budget: Account,
    private readonly patience = 0.5,
  ) {
    this.colors = colorsOf(root.board + playableColors(root));
    this.supply = this.handAt(root).supply;
    this.splits = new Splits(root.runLength, unitPrices(this.supply), budget);
  }

  outlook(position: ZumaPosition): Outlook {
    const { splits } = this;
    const tasks = total(Object.values(this.charts).map((chart) => chart.tasks.size));
    if (splits.size > KEPT_STRETCHES || tasks > KEPT_TASKS) {
      this.use(new Splits(splits.runLength, splits.prices, this.budget));
    }
    const { board } = position;
    const balls = new Uint8Array(board.length).map((_, i) => this.colors.indexOf(board[i]));
    const hand = this.handAt(position);
    const isShort = hand.needs.some((need, color) => need > hand.supply[color]);
    return { balls, hand, counted: isShort ? Infinity : Math.max(1, total(hand.needs)) };
  }

  /** The count bound and the cheapest split together; `Infinity` if they exceed the hand. */
  bound(outlook: Outlook): number {
    const { hand, counted } = outlook;
    if (counted === Infinity) return Infinity;
    const { cost } = this.rowOf(outlook);
    const inHand = total(hand.supply);
    let moves = counted;
    while (moves <= inHand && priceLimit(this.splits.prices, hand, moves) < cost) moves++;
    return moves > inHand ? Infinity : moves;
  }

  /** Of the ways that fit the hand, one with the fewest balls, if that is at most `moves`. */
  find(outlook: Outlook, look: Look, moves: number): Way | undefined {
    const { balls, hand, counted } = outlook;
    if (moves < counted) return undefined;
    for (;;) {
      const { scarce } = this;
      if (scarce.length > 0 && this.effort >= (this.patience * balls.length ** 2) / 2) {
        this.use(tunePrices(this.splits, { balls, hand, moves, scarce }, this.budget));
      }
      let overspent: number[] = [];
      for (const way of this.shortestWays(outlook, look, moves)) {
        const usage = usageOf(way, this.colors.length);
        overspent = [...usage.keys()].filter((color) => usage[color] > hand.supply[color]);
        if (overspent.length === 0) return way;
      }
      if (overspent.length === 0) return undefined;
      this.scarce = [...scarce, ...overspent];
      this.charts = {};
    }
  }

  /**
   * Like `find` for `to` moves, but asks for `from` first and then for more: each extra move allowed
   * multiplies the work. `onNone` hears of each number that was too few.
   */
  climb(
    outlook: Outlook,
    look: Look,
    from: number,
    to: number,
    onNone?: (moves: number) => void,
  ): Way | undefined {
    // The strides lengthen for the sake of a hand of thousands.
    for (let moves = from; moves <= to; moves = Math.min(to, moves + 1 + ((moves - from) >> 3))) {
      const way = this.find(outlook, look, moves);
      if (way) return way;
      onNone?.(moves);
      if (moves === to) break;
    }
    return undefined;
  }

  /** Of the ways within `moves` and the scarce colours' supply, those with the fewest balls. */
  private shortestWays(outlook: Outlook, look: Look, moves: number): Way[] {
    const { splits, scarce, supply, budget } = this;
    const { hand } = outlook;
    const row = this.rowOf(outlook);
    const limit = priceLimit(splits.prices, hand, moves);
    if (row.cost > limit) return [];
    const chart = (this.charts[look] ??= new Chart(
      grammarOf(look),
      new Tasks(splits, supply, row),
      scarce,
      budget,
    ));
    const before = chart.tasks.size;
    const ways = chart
      .ways(row, limit)
      .filter(({ used }) => scarce.every((color, index) => used[index + 1] <= hand.supply[color]));
    this.effort = chart.tasks.size - before;
    const fewest = ways.reduce((least, { used }) => Math.min(least, used[0]), moves);
    return ways.filter(({ used }) => used[0] === fewest);
  }

  private rowOf(outlook: Outlook): Row {
    const by = this.splits;
    if (outlook.measured?.by !== by) outlook.measured = { row: by.measure(outlook.balls), by };
    return outlook.measured.row;
  }

  private use(splits: Splits): void {
    if (splits !== this.splits) this.charts = {};
    this.splits = splits;
  }

  private handAt(position: ZumaPosition): Hand {
    const colors = this.colors.split('');
    return {
      supply: colors.map((color) => supplyOf(position, color)),
      needs: colors.map((color) => neededFor(countOf(position.board, color), position.runLength)),
    };
  }
}
