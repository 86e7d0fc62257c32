import { gcd } from '../../arithmetic/modular';
import { isqrt } from '../../arithmetic/roots';
import type { Spend } from '../spend';

/** Square-free products of small primes. Each gives another cycle of forms to walk. */
const MULTIPLIERS = [1155n, 105n, 15015n, 1365n, 165n, 231n, 385n, 15n, 21n, 35n, 3n, 5n, 7n, 1n];

/**
 * Walks back from the square form (p, side²) of discriminant `n` to the point where its cycle is
 * symmetric. The value there shares a factor with `n`.
 */
function symmetryPoint(n: bigint, root: number, p: number, side: number): bigint {
  p += Math.floor((root - p) / side) * side;
  let before = side;
  let q = Number((n - BigInt(p) ** 2n) / BigInt(side));
  for (;;) {
    const quotient = Math.floor((root + p) / q);
    const nextP = quotient * q - p;
    if (nextP === p) return BigInt(q);
    const nextQ = before + quotient * (p - nextP);
    before = q;
    q = nextQ;
    p = nextP;
  }
}

/** Expands √(multiplier · n) as a continued fraction, in search of a square denominator. */
function walk(n: bigint, multiplier: bigint, spend: Spend): bigint | undefined {
  const scaled = multiplier * n;
  const exactRoot = isqrt(scaled);
  const root = Number(exactRoot);
  let p = root;
  let before = 1;
  let q = Number(scaled - exactRoot * exactRoot);
  const maxSteps = q === 0 ? 0 : 4 * Math.sqrt(Math.sqrt(Number(n))) + 100;
  let factor: bigint | undefined;
  let step = 0;
  for (; step < maxSteps && factor === undefined; step++) {
    const quotient = Math.floor((root + p) / q);
    const nextP = quotient * q - p;
    const nextQ = before + quotient * (p - nextP);
    before = q;
    q = nextQ;
    p = nextP;
    if ((step & 1) === 1) continue;
    const side = Math.sqrt(q);
    if (side !== Math.floor(side)) continue;
    if (side === 1) break;
    const shared = gcd(n, symmetryPoint(scaled, root, p, side));
    if (shared !== 1n && shared !== n) factor = shared;
  }
  spend(Math.ceil(step / 64));
  return factor;
}

/**
 * Shanks's square forms factorization of a composite `n` below about 2^80. It takes about n^(1/4)
 * steps on values of about √n, which fit in doubles, and fails rarely.
 */
export function squfof(n: bigint, spend: Spend): bigint | undefined {
  for (const multiplier of MULTIPLIERS) {
    const factor = walk(n, multiplier, spend);
    if (factor !== undefined) return factor;
  }
  return undefined;
}
