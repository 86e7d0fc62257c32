import { bitLength } from '../../arithmetic/roots';
import type { Spend } from '../spend';
import { ecm } from './ecm';
import { rho } from './rho';
import { MAX_SIEVE_BITS, quadraticSieve } from './sieve/quadratic-sieve';
import { squfof } from './squfof';

/** Up to here, square forms are quicker than setting up a sieve. */
const MAX_SQUFOF_BITS = 64;
/** Enough for factors of about nine digits. Elliptic curves find longer ones sooner. */
const MAX_RHO_STEPS = 2 ** 15;

function splitLarge(n: bigint, bits: number, spend: Spend): bigint | undefined {
  // The sieve's time doubles every 10 bits. Small factors get about a tenth of it, just in case.
  const effort = 2 ** ((bits - MAX_SQUFOF_BITS) / 10);
  const curves = bits > MAX_SIEVE_BITS ? Infinity : Math.floor(Math.sqrt(effort) / 2) - 6;
  return (
    rho(n, Math.min(MAX_RHO_STEPS, 256 * effort), spend) ??
    ecm(n, curves, spend) ??
    quadraticSieve(n, spend)
  );
}

/** A proper factor of a composite `n` that is no perfect power and has no small factor. */
export function findFactor(n: bigint, spend: Spend): bigint {
  const bits = bitLength(n);
  let factor = bits <= MAX_SQUFOF_BITS ? squfof(n, spend) : splitLarge(n, bits, spend);
  // Those can give up, very rarely. Rho with no limit is slower, and does not.
  while (factor === undefined) factor = rho(n, Infinity, spend);
  return factor;
}
