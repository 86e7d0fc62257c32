/**
 * Prices let one number stand for a hand of many colours (Lagrangian relaxation). Every ball from
 * the hand costs a base price, and each resource may carry a surcharge. A solution of `m` moves then
 * costs at most `m` times the base price plus the surcharges on the whole allowance, so whatever
 * costs more is ruled out. That holds for any prices: they change how long a proof takes, never its
 * result. They are whole numbers, so no proof depends on rounding.
 */
import type { Choice } from '../chart/tree';
import { colorCountOf, groupIndex, type Amounts } from './usage';

export interface Prices {
  base: number;
  /** The whole price of one of each resource, the base price included. */
  each: Amounts;
  /** The surcharges on the whole allowance. */
  surcharges: number;
}

/** Prices and their sums are kept in 16 bits. This one is above every limit for a finite hand. */
export const MAX_PRICE = 0xffff;
/** What the whole allowance may cost. It leaves room for a base price of 1 on the largest hand. */
const MAX_TOTAL = 60_000;
/** The limit for any number of moves. */
const NO_LIMIT = 2 ** 27;

/**
 * A colour that the hand lacks is priced out of every tree. Here and below, `| 0` has the runtime
 * store small integers: one boxed number would make it compile the whole chart again.
 */
export function pricesOf(base: number, surcharge: Amounts | undefined, allowance: Amounts): Prices {
  const colorCount = colorCountOf(allowance);
  const each: number[] = [];
  let surcharges = 0;
  for (let resource = 0; resource < allowance.length; resource++) {
    const extra = surcharge ? surcharge[resource] | 0 : 0;
    if (extra > 0) surcharges += extra * allowance[resource];
    if (resource >= colorCount) each.push(extra);
    else each.push(allowance[resource] > 0 ? (base + extra) | 0 : MAX_PRICE);
  }
  return { base: base | 0, each, surcharges: surcharges | 0 };
}

/** Every ball costs 1, so a price is a number of moves. */
export const unitPrices = (allowance: Amounts): Prices => pricesOf(1, undefined, allowance);

/**
 * Whole-number prices for a finite hand, from a `surcharge` that is measured in moves. The base
 * price is `finest`, or less if the sums would not fit.
 */
export function roundedPrices(surcharge: Amounts, allowance: Amounts, finest = Infinity): Prices {
  let total = 1;
  allowance.forEach((amount, resource) => {
    total += amount * (surcharge[resource] + (resource < colorCountOf(allowance) ? 1 : 0));
  });
  const scale = Math.min(finest, MAX_TOTAL / total);
  const base = Math.max(1, Math.floor(scale));
  const rounded = surcharge.map((extra) => Math.floor(extra * Math.min(base, scale) + 1e-6));
  return pricesOf(base, rounded, allowance);
}

/** What one choice costs, without its parts. A group is paid for when it closes. */
export function priceOf({ kind, color, balls }: Choice, { each }: Prices): number {
  return balls * each[color] + (kind === 'close' ? each[groupIndex(each, color)] : 0);
}

/** The colour whose balls cost least. */
export const cheapestColor = ({ each }: Prices): number =>
  each.indexOf(Math.min(...each.slice(0, colorCountOf(each))));

/** The least that a wedge can cost: a group that is all from the hand. */
export const wedgePriceOf = (prices: Prices, runLength: number): number =>
  runLength * prices.each[cheapestColor(prices)];

/** The most that a solution of at most `moves` can cost. */
export const priceLimit = ({ base, surcharges }: Prices, moves: number): number =>
  Math.min(NO_LIMIT, base * moves + surcharges) | 0;

/** The fewest moves of a solution, if none costs less than `price`. */
export const movesAtLeast = ({ base, surcharges }: Prices, price: number): number =>
  Math.ceil((price - surcharges) / base);
