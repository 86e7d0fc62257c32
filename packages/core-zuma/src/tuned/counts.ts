/**
 * The fewest balls of a colour that the hand must add to `count` on the board. Take the fewest
 * groups that can hold them all, at `largestGroup` each; every group has at least `runLength`.
 */
export function neededFor(
  count: number,
  runLength: number,
  largestGroup = 2 * runLength - 2,
): number {
  return Math.max(0, Math.ceil(count / largestGroup) * runLength - count);
}
