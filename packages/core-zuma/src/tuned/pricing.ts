/** A board under one list of prices: its split table, and the charts that take their bounds from it. */
import { Charts } from './chart/charts';
import { roundedPrices, unitPrices, type Prices } from './hand/prices';
import { tuneSurcharges } from './hand/tune-prices';
import { allowanceOf, type Amounts } from './hand/usage';
import type { Links } from './splits/links';
import { SplitTable } from './splits/table';

export interface Pricing {
  table: SplitTable;
  charts: Charts;
}

/** The charts' base price. The finer their prices are, the more often they come back to a task. */
const CHART_BASE = 24;
/** Tuning on split tables ends when the bound cannot rise by this share of a move. */
const TOLERANCE = 0.1;

/** The same board under other surcharges, or none, and, if `links` are given, with no other links. */
export function repriced(
  { table, charts }: Pricing,
  surcharge: Amounts | undefined,
  links?: Links,
): Pricing {
  const { instance } = table;
  const allowance = allowanceOf(instance);
  const prices = surcharge
    ? roundedPrices(surcharge, allowance, CHART_BASE)
    : unitPrices(allowance);
  return {
    table: new SplitTable(instance, prices, charts.meter, links),
    charts: new Charts(instance, prices, charts.meter),
  };
}

/**
 * The surcharges that give the highest split bound, or undefined if that is above `moves`. The
 * cheapest split of the given table must be within `moves`.
 */
export function tuneOnSplits(
  { table: known, charts }: Pricing,
  { start, moves, links }: { start: Amounts; moves: number; links?: Links },
): Amounts | undefined {
  const { instance } = known;
  function cheapest(prices: Prices, limit: number): Amounts | undefined {
    if (!links && prices.surcharges === 0 && known.prices.surcharges === 0) return known.usage();
    const table = new SplitTable(instance, prices, charts.meter, links);
    return table.total <= limit ? table.usage() : undefined;
  }
  const allowance = allowanceOf(instance);
  return tuneSurcharges({ allowance, cheapest, start, moves, tolerance: TOLERANCE })?.surcharge;
}
