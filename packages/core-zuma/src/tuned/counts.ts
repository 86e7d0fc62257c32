/** The count bound: what each colour needs from the hand, wherever its balls lie. */
import type { Instance } from './instance';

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

/** For a board that is not empty: at least one move, and `Infinity` if some colour is short. */
export function countBound({ counts, supply, runLength }: Instance): number {
  let moves = 0;
  for (let color = 0; color < counts.length; color++) {
    const needed = neededFor(counts[color], runLength);
    if (needed > supply[color]) return Infinity;
    moves += needed;
  }
  return Math.max(1, moves);
}
