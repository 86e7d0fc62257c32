import { colorsOf, type ZumaPosition } from '../position';
import { playableColors, supplyOf } from '../rules';
import { Chart, type Way } from './chart';
import { neededFor } from './counts';
import type { Account } from './halt';
import type { Plan } from './plan';
import { priceLimit, tunePrices, unitPrices, type Hand } from './prices';
import { readPlan, usageOf } from './read-plan';
import { Splits, type Row } from './splits';

/** A `complete` look sees every plan; a `quick` one those that are simple to play. */
export type Look = 'quick' | 'complete';

/** A plan that fits the hand, and the balls that it takes. */
export interface Found {
  plan: Plan;
  moves: number;
}

/** What can be asked about one position, whose board is settled and not empty. */
export interface Outlook {
  /** The count bound; `Infinity` if some colour is short. */
  counted: number;
  /** The count bound and the split bound; `Infinity` if they exceed the hand. */
  bound(): number;
  /**
   * The shortest plan that the look sees, if it takes at most `moves`. No solution is shorter than
   * the shortest plan of a complete look.
   */
  plan(look: Look, moves: number): Found | undefined;
  /** The same, by asking for `from` moves and then more, which is far cheaper than asking for `to`. */
  climb(look: Look, from: number, to: number, onNone?: (moves: number) => void): Found | undefined;
}

/** Past these, what earlier positions have left behind is dropped. */
const MAX_STRETCHES = 2_000_000;
const MAX_CELLS = 500_000;

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** Bounds and plans for a position and all that follow from it, sharing what they have in common. */
export class Planner {
  /** A plan's colours are indices into this. */
  readonly colors: string;
  private readonly supply: number[];
  private splits: Splits;
  /** The colours that some plan has overspent. The others are not worth counting. */
  private scarce: number[] = [];
  private charts: Partial<Record<Look, Chart>> = {};
  /** The cells made by the latest look. */
  private effort = 0;

  constructor(
    root: ZumaPosition,
    private readonly budget: Account,
    /** How many cells a look must make, for a board of this length, before prices are tuned. */
    private readonly patience = (length: number): number => (length * length) / 4,
  ) {
    this.colors = colorsOf(root.board + playableColors(root));
    this.supply = this.handAt(root).supply;
    this.splits = new Splits(root.runLength, unitPrices(this.supply), budget);
  }

  outlook(position: ZumaPosition): Outlook {
    this.trim();
    const { board } = position;
    const balls = new Uint8Array(board.length).map((_, i) => this.colors.indexOf(board[i]));
    const hand = this.handAt(position);
    const counted = hand.needs.some((need, color) => need > hand.supply[color])
      ? Infinity
      : total(hand.needs);
    let measured: { row: Row; splits: Splits } | undefined;
    const row = (): Row => {
      const { splits } = this;
      if (measured?.splits !== splits) measured = { row: splits.measure(balls), splits };
      return measured.row;
    };

    const bound = (): number => {
      if (counted === Infinity) return Infinity;
      const { prices } = this.splits;
      const { cost } = row();
      const inHand = total(hand.supply);
      if (inHand < Infinity && priceLimit(prices, hand, inHand) < cost) return Infinity;
      let moves = counted;
      while (priceLimit(prices, hand, moves) < cost) moves++;
      return moves;
    };

    const plan = (look: Look, moves: number): Found | undefined => {
      if (moves < counted) return undefined;
      for (;;) {
        if (this.scarce.length > 0 && this.effort >= this.patience(board.length)) {
          this.use(
            tunePrices(this.splits, { balls, hand, moves, scarce: this.scarce }, this.budget),
          );
        }
        const ways = this.shortestWays(look, row(), hand, moves);
        let overspent: number[] = [];
        for (const way of ways) {
          const usage = usageOf(way, this.colors.length);
          overspent = [...usage.keys()].filter((color) => usage[color] > hand.supply[color]);
          if (overspent.length === 0) return { plan: readPlan(way) as Plan, moves: way.used[0] };
        }
        if (ways.length === 0) return undefined;
        this.scarce = [...this.scarce, ...overspent];
        this.charts = {};
      }
    };

    const climb: Outlook['climb'] = (look, from, to, onNone) => {
      // One move at a time at first, then in strides, for the sake of a hand of thousands.
      for (let moves = from; moves <= to; moves = Math.min(to, moves + 1 + ((moves - from) >> 3))) {
        const found = plan(look, moves);
        if (found) return found;
        onNone?.(moves);
        if (moves === to) break;
      }
      return undefined;
    };
    return { counted, bound, plan, climb };
  }

  /** Of the ways within `moves` and the scarce colours' supply, those with the fewest balls. */
  private shortestWays(look: Look, row: Row, hand: Hand, moves: number): Way[] {
    const { splits, scarce, supply } = this;
    const limit = priceLimit(splits.prices, hand, moves);
    if (row.cost > limit) return [];
    const options = { splits, supply, complete: look === 'complete' };
    const chart = (this.charts[look] ??= new Chart(options, scarce, this.budget));
    const before = chart.size;
    const ways = chart
      .ways(row, limit)
      .filter(({ used }) => scarce.every((color, index) => used[index + 1] <= hand.supply[color]));
    this.effort = chart.size - before;
    const fewest = ways.reduce((least, { used }) => Math.min(least, used[0]), moves);
    return ways.filter(({ used }) => used[0] === fewest);
  }

  private use(splits: Splits): void {
    if (splits !== this.splits) this.charts = {};
    this.splits = splits;
  }

  private trim(): void {
    const { splits, charts } = this;
    const cells = (charts.quick?.size ?? 0) + (charts.complete?.size ?? 0);
    if (splits.size > MAX_STRETCHES || cells > MAX_CELLS) {
      this.use(new Splits(splits.runLength, splits.prices, this.budget));
    }
  }

  private handAt(position: ZumaPosition): { supply: number[]; needs: number[] } {
    const colors = this.colors.split('');
    const counts = colors.map(() => 0);
    for (const ball of position.board) counts[this.colors.indexOf(ball)]++;
    return {
      supply: colors.map((color) => supplyOf(position, color)),
      needs: counts.map((count) => neededFor(count, position.runLength)),
    };
  }
}
