/**
 * The fewest balls of a colour that the hand must add to `count` on the board. They vanish in
 * groups of `runLength` to `2 * runLength - 2`, so take the fewest groups that can hold them all.
 */
export function neededFor(count: number, runLength: number): number {
  const groups = Math.ceil(count / (2 * runLength - 2));
  return Math.max(0, groups * runLength - count);
}
