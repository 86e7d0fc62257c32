import { logOf } from '../arithmetic/roots';
import { productOf, type Power } from './factoring/factorization';
import type { Spend } from './spend';
import { streamDivisors, type Entry } from './divisor-stream';

const BATCH = 1024;

/** Deals the powers into two groups that have about as many divisors as each other. */
function halve(powers: readonly Power[]): Power[][] {
  const groups: Power[][] = [[], []];
  const divisorCounts = [1, 1];
  for (const power of [...powers].sort((a, b) => b.exponent - a.exponent)) {
    const poorer = divisorCounts[0] <= divisorCounts[1] ? 0 : 1;
    groups[poorer].push(power);
    divisorCounts[poorer] *= power.exponent + 1;
  }
  return groups;
}

/**
 * Yields divisors of n, the product of `powers`, that lie within a factor of about e^width of √n. If
 * any divisor truly does, then one that does is among those yielded: rounding lets too many through,
 * never too few.
 *
 * It meets in the middle. With n = L·R, a divisor l·(R/r) is near √n exactly when l/√L is near r/√R,
 * so the best pair are neighbours when the two streams are merged. Both streams are symmetric about
 * offset 0, so their upper halves are enough.
 */
function* divisorsNearRoot(
  powers: readonly Power[],
  width: number,
  spend: Spend,
): Generator<bigint, void> {
  // More than the rounding in any offset, or in the difference of two.
  const error = (powers.length + 16) * (logOf(productOf(powers)) + 1) * 2 ** -52;
  const halves = halve(powers);
  const whole = productOf(halves[1]);
  const streams = halves.map((half) => streamDivisors(halve(half), -error));
  const heads = streams.map((next) => next());
  // The last entry of each stream, and those that rounding could have swapped with it.
  const recent: Entry[][] = [[], []];

  for (let count = 1; ; count++) {
    if (count % BATCH === 0) spend(BATCH / 8);
    const side = (heads[0]?.offset ?? Infinity) <= (heads[1]?.offset ?? Infinity) ? 0 : 1;
    const entry = heads[side];
    if (!entry) return;
    for (const other of recent[1 - side]) {
      if (entry.offset - other.offset > width + error) continue;
      const [l, r] = side === 0 ? [entry, other] : [other, entry];
      yield (l.row.value * l.column.value * whole) / (r.row.value * r.column.value);
    }
    const own = recent[side];
    own.push(entry);
    while (own[0].offset < entry.offset - 2 * error) own.shift();
    heads[side] = streams[side]();
  }
}

/**
 * Roots with a² - b² = `distance` and b² ≤ `slack`, if the divisors that `powers` make allow any.
 * The distance is their product, and is neither a square nor 2 modulo 4.
 */
export function differenceOfSquares(
  distance: bigint,
  powers: readonly Power[],
  slack: bigint,
  spend: Spend,
): [bigint, bigint] | undefined {
  if (slack === 0n) return undefined;
  // a - b and a + b are both odd or both even. If even, give each a 2 and share out the rest.
  const scale = distance % 2n === 0n ? 2n : 1n;
  const shared = powers.map(({ base, exponent }) => ({
    base,
    exponent: base === 2n ? exponent - 2 : exponent,
  }));
  // (a + b) / √distance is e to the power asinh(b / √distance).
  const width = Math.asinh(Math.exp((logOf(slack) - logOf(distance)) / 2)) * (1 + 1e-9);
  for (const divisor of divisorsNearRoot(shared, width, spend)) {
    const one = divisor * scale;
    const other = distance / one;
    const b = (one > other ? one - other : other - one) / 2n;
    if (b * b <= slack) return [(one + other) / 2n, b];
  }
  return undefined;
}
