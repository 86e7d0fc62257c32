/**
 * How high to draw the bracket of each group, from 1: one above the highest group that lies inside
 * it. Groups never cross, so no two brackets do.
 */
export function nestingLevels(groups: readonly (readonly number[])[]): number[] {
  const spans = groups.map((indices, group) => ({
    group,
    from: Math.min(...indices),
    to: Math.max(...indices),
  }));
  const levels = groups.map(() => 0);
  for (const { group, from, to } of spans.toSorted((a, b) => a.to - a.from - (b.to - b.from))) {
    const inside = spans.filter((other) => other.from > from && other.to < to);
    levels[group] = 1 + Math.max(0, ...inside.map((other) => levels[other.group]));
  }
  return levels;
}
