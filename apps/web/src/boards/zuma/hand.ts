import type { ZumaPosition } from '@puzzles/core-zuma';

export const UNLIMITED = '*';

/** How many balls of each colour the hand holds, in a steady order. */
export function countHand({ hand, palette }: ZumaPosition): Map<string, number> {
  if (hand === UNLIMITED) return new Map(Array.from(palette, (color) => [color, Infinity]));
  const counts = new Map<string, number>();
  for (const color of Array.from(hand).sort()) counts.set(color, (counts.get(color) ?? 0) + 1);
  return counts;
}
