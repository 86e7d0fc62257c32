/** Up to here, trying every root in machine integers is quicker than factoring in bigints. */
export const MAX_SHORT_DISTANCE = 2 ** 26;

function asSum(distance: number, root: number): [number, number] | undefined {
  // Halving keeps a sum of two squares one, and an odd sum is 1 modulo 4.
  if ((distance / (distance & -distance)) & 2) return undefined;
  for (let a = root; 2 * a * a >= distance; a--) {
    const rest = distance - a * a;
    const b = Math.sqrt(rest) | 0;
    if (b * b === rest) return [a * a, rest];
  }
  return undefined;
}

/**
 * The difference with the least b² ≤ `slack`. It tries a - b downwards from the root, since that
 * and a + b are divisors of equal parity whose product is the distance.
 */
export function leastDifference(distance: number, slack: number): [number, number] | undefined {
  if ((distance & 3) === 2) return undefined;
  const root = Math.sqrt(distance) | 0;
  // a - b ≥ √(distance + slack) - √slack. The floor and the test below allow for the rounding.
  const least = Math.max(1, (distance / (Math.sqrt(distance + slack) + Math.sqrt(slack))) | 0);
  for (let divisor = root - ((root ^ distance) & 1); divisor >= least; divisor -= 2) {
    if (distance % divisor !== 0) continue;
    const b = (distance / divisor - divisor) / 2;
    if (Number.isInteger(b)) return b * b <= slack ? [distance + b * b, -b * b] : undefined;
  }
  return undefined;
}

/**
 * A short `distance` that is not a square, as a² + b², or as a² - b² with b² ≤ `slack`: the two
 * signed squares, or undefined if there are none.
 */
export const twoSquaresShort = (distance: number, slack: number): [number, number] | undefined =>
  asSum(distance, Math.sqrt(distance) | 0) ?? leastDifference(distance, slack);
