import { bitLength } from '../../arithmetic/roots';
import type { Spend } from '../spend';
import { ecm } from './ecm';
import { rho } from './rho';
import { MAX_SIEVE_BITS, quadraticSieve } from './sieve/quadratic-sieve';
import { squfof } from './squfof';

/** Up to here, square forms are quicker than setting up a sieve. */
const MAX_SQUFOF_BITS = 64;
/** Enough for factors of about eight digits. Elliptic curves find longer ones sooner. */
const MAX_RHO_STEPS = 2 ** 13;

/**
 * How many elliptic curves to try before the sieve, in case a factor is small. They take about a
 * twentieth of the sieve's time up to 60 digits. Beyond, where the sieve is a long wait, they get more.
 */
function curvesFor(effort: number): number {
  // Each curve has a higher bound than the last, so their time grows as the square of their number.
  const root = Math.sqrt(effort);
  return Math.floor(Math.max(root / 5 - 5, root / 2 - 38));
}

function splitLarge(
  n: bigint,
  bits: number,
  isThorough: boolean,
  spend: Spend,
): bigint | undefined {
  // The sieve's time doubles every 10 bits.
  const effort = 2 ** ((bits - MAX_SQUFOF_BITS) / 10);
  const steps = (isThorough ? 256 : 8) * effort;
  return (
    rho(n, Math.min(MAX_RHO_STEPS, steps), spend) ??
    ecm(n, bits > MAX_SIEVE_BITS ? Infinity : curvesFor(effort), spend) ??
    quadraticSieve(n, spend)
  );
}

/**
 * A proper factor of a composite `n` that is no perfect power and has no small factor.
 *
 * @param isThorough Whether rho gets about a quarter of the sieve's time, instead of a hundredth.
 */
export function findFactor(n: bigint, isThorough: boolean, spend: Spend): bigint {
  const bits = bitLength(n);
  let factor = bits <= MAX_SQUFOF_BITS ? squfof(n, spend) : splitLarge(n, bits, isThorough, spend);
  // Those can give up, very rarely. Rho with no limit is slower, and does not.
  while (factor === undefined) factor = rho(n, Infinity, spend);
  return factor;
}
