/**
 * Prices make the split bound feel the hand. At any prices, a solution costs no more than the
 * dearest balls that it could take, so a split that costs more than those rules it out. Scarce
 * colours are made dear by subgradient steps, as in Lagrangian relaxation. Prices affect the time
 * that a proof takes, never its result.
 */
import type { Account } from '../halt';
import { Splits } from './splits';

const ROUNDS = 30;
/** The dearest price; the finer the prices, the more often the chart fills a cell again. */
const SCALE = 48;
/** Keeps a colour that the hand lacks out of every split, and all sums within 32 bits. */
const PROHIBITIVE = 100_000;

/** What a position can spend, by colour. */
export interface Hand {
  supply: readonly number[];
  /** What any solution takes, by the count bound. */
  needs: readonly number[];
}

export const unitPrices = (supply: readonly number[]): number[] =>
  supply.map((count) => (count > 0 ? 1 : PROHIBITIVE));

/** The dearest `moves` balls that the hand could give, by colour. */
function dearest(prices: readonly number[], { supply, needs }: Hand, moves: number): number[] {
  const taken = [...needs];
  let left = needs.reduce((rest, need) => rest - need, moves);
  for (const color of [...prices.keys()].sort((a, b) => prices[b] - prices[a])) {
    const more = Math.max(0, Math.min(left, supply[color] - needs[color]));
    taken[color] += more;
    left -= more;
  }
  return taken;
}

/** The most that a solution of at most `moves` can cost. */
export const priceLimit = (prices: readonly number[], hand: Hand, moves: number): number =>
  dearest(prices, hand, moves).reduce((sum, count, color) => sum + count * prices[color], 0);

/**
 * Looks for prices that leave less room between the cheapest split and the limit than `current`
 * does. The colours that are not `scarce` share one price.
 */
export function tunePrices(
  current: Splits,
  goal: { balls: Uint8Array; hand: Hand; moves: number; scarce: readonly number[] },
  budget: Account,
): Splits {
  const { balls, hand, moves, scarce } = goal;
  const inHand = [...hand.supply.keys()].filter((color) => hand.supply[color] > 0);
  const classes = [
    ...scarce.map((color) => [color]),
    inHand.filter((color) => !scarce.includes(color)),
  ].filter((colors) => colors.length > 0);
  let weights = classes.map(([color]) => current.prices[color]);
  let splits = current;
  let best = { splits, room: Infinity };

  for (let round = 0; round < ROUNDS; round++) {
    const { prices } = splits;
    const row = splits.measure(balls);
    const meanPrice = inHand.reduce((sum, color) => sum + prices[color], 0) / inHand.length;
    const room = (priceLimit(prices, hand, moves) - row.cost) / meanPrice;
    if (room < best.room) best = { splits, room };
    if (room < 0) break;

    const usage = splits.usage(row);
    const allowed = dearest(prices, hand, moves);
    const excess = classes.map((colors) =>
      colors.reduce((sum, color) => sum + usage[color] - allowed[color], 0),
    );
    const step = 3 / (4 + round) / Math.max(1, ...excess.map(Math.abs));
    // Only exact arithmetic, so that every platform arrives at the same prices and the same moves.
    weights = weights.map((weight, index) => {
      const factor = 1 + step * Math.abs(excess[index]);
      return excess[index] > 0 ? weight * factor : weight / factor;
    });
    const next = [...current.prices];
    const top = Math.max(...weights);
    classes.forEach((colors, index) => {
      for (const color of colors)
        next[color] = Math.max(1, Math.round((SCALE * weights[index]) / top));
    });
    splits = new Splits(current.runLength, next, budget);
  }
  return best.splits;
}
