import { isqrt } from '../arithmetic/roots';
import { splitPart, startFactorization } from './factoring/factorization';
import type { Spend } from './spend';
import { differenceOfSquares } from './difference-of-squares';
import { scanNearRoot } from './near-root';
import { mustSplitForSum, obstacleToSum, sumOfSquares } from './sum-of-squares';

/** Steps of Fermat's method that are always worth a try: they settle 10^98 + 1 and its kind. */
const GLANCE = 64;
/** Steps that are worth taking if they rule out every difference: a few milliseconds. */
const MAX_SCAN = 2 ** 20;

const asSum = ([a, b]: [bigint, bigint]): [bigint, bigint] => [a * a, b * b];
const asDifference = ([a, b]: [bigint, bigint]): [bigint, bigint] => [a * a, -b * b];

/**
 * A `distance` that is not a square, as a² + b², or as a² - b² with b² ≤ `slack`: the two signed
 * squares, or undefined if there are none. It factors only as far as the answer needs.
 */
export function twoSquaresLong(
  distance: bigint,
  slack: bigint,
  spend: Spend,
): [bigint, bigint] | undefined {
  const nearSum = scanNearRoot(distance, 1, GLANCE, spend);
  if (nearSum) return asSum(nearSum);

  const root = isqrt(distance);
  const candidates = distance % 4n === 2n ? 0 : Number(isqrt(distance + slack) - root);
  // Factoring takes up to about distance^(1/4) steps while the distance is small.
  const isScanCheaper = candidates <= Math.min(MAX_SCAN, Math.sqrt(Number(root)));
  const scanned = isScanCheaper ? candidates : Math.min(candidates, GLANCE);
  const nearDifference = scanNearRoot(distance, -1, scanned, spend);
  if (nearDifference) return asDifference(nearDifference);
  const mayBeDifference = scanned < candidates;

  for (let parts = startFactorization(distance); ;) {
    const mayBeSum = !obstacleToSum(parts);
    if (mayBeSum && !parts.some(mustSplitForSum)) return asSum(sumOfSquares(parts));
    const difference = mayBeDifference && differenceOfSquares(distance, parts, slack, spend);
    if (difference) return asDifference(difference);

    const inTheWay = parts.filter((part) =>
      mayBeDifference ? !part.isPrime : mayBeSum && mustSplitForSum(part),
    );
    if (inTheWay.length === 0) return undefined;
    const smallest = inTheWay.reduce((a, b) => (a.base < b.base ? a : b));
    parts = splitPart(parts, smallest, spend);
  }
}
