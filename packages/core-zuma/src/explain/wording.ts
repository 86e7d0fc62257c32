/** Balls and pairs in words. Places count from 1, as people do. */
import type { Instance } from '../tuned/instance';

/** A list names no more things than this. */
const MAX_LISTED = 4;

export const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

/** `a`, `a and b`, `a, b and c`, `a, b, c, d and 3 more`. */
export function listed(items: readonly string[], others = 'more'): string {
  const unlisted = items.length - MAX_LISTED;
  const shown = unlisted > 1 ? [...items.slice(0, MAX_LISTED), `${unlisted} ${others}`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** `2 R and 1 B`, from the counts by colour. */
export function ballsText(counts: readonly number[], { colors }: Instance): string {
  const parts = counts.flatMap((count, color) => (count > 0 ? `${count} ${colors[color]}` : []));
  return listed(parts, 'other colours');
}

/** `needs 3 R, and the hand has only 1`, of the first colour that `taken` overspends, if any. */
export function shortageText(taken: readonly number[], instance: Instance): string | undefined {
  const { supply, colors } = instance;
  const color = taken.findIndex((count, each) => count > supply[each]);
  if (color < 0) return undefined;
  const has = supply[color] === 0 ? 'none' : `only ${supply[color]}`;
  return `needs ${taken[color]} ${colors[color]}, and the hand has ${has}`;
}

/** `RR at balls 9 and 10`, for the pair that starts at index 8. */
export const pairText = (index: number, { board }: Instance): string =>
  `${board.slice(index, index + 2)} at balls ${index + 1} and ${index + 2}`;

/** `R at balls 2 and 5`, for these indices, which hold one colour. */
export function placesText(indices: readonly number[], { board }: Instance): string {
  const places = listed(indices.map((index) => `${index + 1}`));
  return `${board[indices[0]]} at ${indices.length === 1 ? 'ball' : 'balls'} ${places}`;
}
