/**
 * A rule often holds for each item of a list: no edge is a loop, no interval is empty. A long list then
 * nearly always breaks it somewhere, and only the shortest cases would ever be drawn.
 */
import type { Part, Table } from './table';

/** Each item costs a check of the whole case. */
const MOST_ITEMS = 60;

/** The case with only those items of its longest list that `admit` takes, if it takes the first few. */
export function repaired<C>(
  parts: readonly Part[],
  admit: (parts: readonly Part[]) => C | undefined,
): C | undefined {
  const countOf = ({ layout, table }: Part): number =>
    layout.depth === 2 ? table.length : table[0].length;
  const longest = parts.reduce((a, b) => (countOf(b) > countOf(a) ? b : a));
  const { layout, table } = longest;
  const [least] = layout.depth === 2 ? layout.rows : layout.columns;
  const tableOf = (places: readonly number[]): Table =>
    layout.depth === 2 ? places.map((at) => table[at]) : [places.map((at) => table[0][at])];
  const withItems = (places: readonly number[]): C | undefined =>
    admit(parts.map((part) => (part === longest ? { layout, table: tableOf(places) } : part)));

  if (countOf(longest) <= least) return undefined;
  const kept = Array.from({ length: least }, (_, place) => place);
  let best = withItems(kept);
  for (let place = least; best && place < Math.min(countOf(longest), least + MOST_ITEMS); place++) {
    const longer = withItems([...kept, place]);
    if (longer) kept.push(place);
    best = longer ?? best;
  }
  return best;
}
