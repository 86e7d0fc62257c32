/** A *cap* is a limit on a tree's price under one list of prices, which every solution keeps to. */
import { haltOn } from '@puzzles/engine/solver';
import type { Instance, Meter } from '../instance';
import { prune, type Forest } from './forest';
import { priceLimit, pricesOf, roundedPrices, unitPrices, type Prices } from './prices';
import { steepnessFor, type Point } from './tune-prices';
import { allowanceOf, groupIndex, type Amounts } from './usage';

export interface Cap {
  prices: Prices;
  /** For each node, the most that its own tree may cost. */
  limits: Int32Array;
}

/** A forest, and the caps that it has been cut down to. */
export interface Capped {
  forest: Forest;
  /** One on the moves, and then one on the balls of each scarce colour. */
  direct: readonly Cap[];
  /** Mixtures of those. They rule out no more at the root, but do so further down. */
  implied: readonly Cap[];
}

/** What a tree must keep to. */
export interface Demands {
  instance: Instance;
  moves: number;
  scarce: readonly number[];
  /** Tuned surcharges, if there are to be implied caps. Only scarce colours may have one. */
  tuned: Point | undefined;
}

/** The tuned prices, a far steeper version, and versions with each scarce colour dearer and free. */
function impliedPrices({ instance, moves, scarce, tuned }: Demands, allowance: Amounts): Prices[] {
  if (!tuned) return [];
  const steepness = steepnessFor(moves - tuned.bound);
  const steep = tuned.surcharge.map((extra) => steepness * extra);
  const variants = [tuned.surcharge, steep.map((extra) => 4 * extra)];
  for (const color of scarce) {
    const groups = groupIndex(allowance, color);
    const dearer = 1.5 * steep[groups] + (steepness * instance.runLength) / 2;
    variants.push(steep.with(groups, dearer), steep.with(groups, 0).with(color, 0));
  }
  return variants.map((variant) => roundedPrices(variant, allowance));
}

/** Cuts the forest down under each cap in turn. */
export function applyCaps(whole: Forest, demands: Demands, meter: Meter): Capped {
  const allowance = allowanceOf(demands.instance);
  let forest = whole;
  function capOf(prices: Prices): Cap {
    haltOn(meter.spend(1 + (forest.node.length >> 5)));
    const pruned = prune(forest, prices, priceLimit(prices, demands.moves));
    forest = pruned.forest;
    return { prices, limits: pruned.limits };
  }

  const implied = impliedPrices(demands, allowance).map(capOf);
  const direct = [capOf(unitPrices(allowance))];
  for (const color of demands.scarce) {
    const onlyThis = allowance.map((_, resource) => Number(resource === color));
    direct.push(capOf(pricesOf(0, onlyThis, allowance)));
  }
  return { forest, direct, implied };
}
