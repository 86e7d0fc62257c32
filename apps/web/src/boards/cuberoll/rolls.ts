import { abs } from './viewport';

// The board names a roll by its signed root: -3 is the roll of -9.

export function rollOf(root: bigint): bigint {
  return root * abs(root);
}

/** The signed root of the roll that comes nearest to `offset`; never 0. */
export function nearestRoot(offset: bigint): bigint {
  const length = abs(offset);
  let root = 1n << BigInt(Math.ceil(length.toString(2).length / 2));
  // Newton's method falls to the floor of the square root from any start above it.
  while (root * root > length && root > 1n) root = (root + length / root) / 2n;
  if (length > root * (root + 1n)) root++;
  if (root === 0n) root = 1n;
  return offset < 0n ? -root : root;
}

/** The next root to the left (-1) or to the right (1). */
export function nextRoot(root: bigint, direction: bigint): bigint {
  return root + direction === 0n ? direction : root + direction;
}

/** The signed roots of the rolls from `from` to `to`, or undefined if there are over `limit`. */
export function rootsBetween(from: bigint, to: bigint, limit: number): bigint[] | undefined {
  const [first, last] = [nearestRoot(from), nearestRoot(to)];
  if (last - first > limit) return undefined;
  const roots = [];
  for (let root = first; root <= last; root = nextRoot(root, 1n)) {
    if (rollOf(root) >= from && rollOf(root) <= to) roots.push(root);
  }
  return roots;
}
