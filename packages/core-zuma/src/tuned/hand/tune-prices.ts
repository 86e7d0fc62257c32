/**
 * Looks for the surcharges that give the highest bound, by cutting planes. The bound is a concave
 * function of the surcharges, and each tree that was cheapest at some prices is a plane above it.
 * The next point to try is the highest under all the planes, within a step of the best one yet.
 *
 * It uses only arithmetic that IEEE 754 defines exactly, so every platform finds the same prices.
 */
import { priceLimit, roundedPrices, type Prices } from './prices';
import { maximise, type Constraint } from './simplex';
import { colorCountOf, type Amounts } from './usage';

export interface Tuning {
  allowance: Amounts;
  /** The usage of a cheapest tree at these prices, or undefined if none is within `limit`. */
  cheapest(prices: Prices, limit: number): Amounts | undefined;
  /** The surcharges to begin with, in moves. */
  start: Amounts;
  /** Tuning ends when the bound is above this... */
  moves: number;
  /** ...or when it cannot rise by this much more. */
  tolerance: number;
}

/** Surcharges, and the bound on the moves that they give. */
export interface Point {
  surcharge: Amounts;
  bound: number;
}

const MAX_ROUNDS = 80;
/** In one round, a surcharge of `s` moves changes by at most `STEP * (1 + s)`. */
const STEP = 0.5;
const MAX_SURCHARGE = 100;

/** The moves of a tree, plus the surcharges on what it uses beyond the allowance. */
function heightOf(usage: Amounts, surcharge: Amounts, allowance: Amounts): number {
  let height = 0;
  for (let resource = 0; resource < usage.length; resource++) {
    if (resource < colorCountOf(usage)) height += usage[resource];
    height += surcharge[resource] * (usage[resource] - allowance[resource]);
  }
  return height;
}

/** The highest point under the planes of `usages`, within a step of `center`. */
function highestPoint(usages: readonly Amounts[], allowance: Amounts, center: Amounts): Point {
  // A surcharge helps only on a resource that some tree overspends.
  const free = [...allowance.keys()].filter(
    (resource) =>
      center[resource] > 0 || usages.some((used) => used[resource] > allowance[resource]),
  );
  const low = center.map((extra) => Math.max(0, extra - STEP * (1 + extra)));
  const high = center.map((extra) => Math.min(MAX_SURCHARGE, extra + STEP * (1 + extra)));
  const heights = usages.map((usage) => heightOf(usage, low, allowance));
  const floor = Math.min(...heights);

  // The variables are how far each free surcharge rises above `low`, and the bound above `floor`.
  const planes = usages.map((usage, index): Constraint => ({
    coefficients: [...free.map((resource) => allowance[resource] - usage[resource]), 1],
    bound: heights[index] - floor,
  }));
  const box = free.map((resource): Constraint => ({
    coefficients: [...free.map((other) => Number(other === resource)), 0],
    bound: high[resource] - low[resource],
  }));
  const rises = maximise([...free.map(() => 0), 1], [...planes, ...box]);
  free.forEach((resource, index) => (low[resource] += Math.max(0, rises[index])));
  return { surcharge: low, bound: floor + rises[free.length] };
}

/** The best surcharges found, in moves. Undefined is a proof: no tree fits the hand in `moves`. */
export function tuneSurcharges(tuning: Tuning): Point | undefined {
  const { allowance, start, moves, tolerance } = tuning;
  const usages: Amounts[] = [];
  let best: Point = { surcharge: start, bound: -Infinity };
  let surcharge = start;
  while (usages.length < MAX_ROUNDS) {
    const prices = roundedPrices(surcharge, allowance);
    const usage = tuning.cheapest(prices, priceLimit(prices, moves));
    if (!usage) return undefined;
    usages.push(usage);
    const bound = Math.min(...usages.map((known) => heightOf(known, surcharge, allowance)));
    if (bound > best.bound) best = { surcharge, bound };
    const next = highestPoint(usages, allowance, best.surcharge);
    if (!(next.bound - best.bound >= tolerance)) break;
    surcharge = next.surcharge;
  }
  return best;
}

/** With so many moves of slack, surcharges twice the tuned ones leave the fewest trees, by measurement. */
const DOUBLING_SLACK = 8;

/**
 * What to multiply tuned surcharges by, if the limit is `slack` moves above their bound. The base
 * price then rules out little, since there are moves to spare, and the surcharges must do the work.
 */
export function steepnessFor(slack: number): number {
  const share = slack / DOUBLING_SLACK;
  return 1 + share * share;
}
