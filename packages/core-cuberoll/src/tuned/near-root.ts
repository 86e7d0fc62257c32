import { exactRoot, isqrt } from '../arithmetic/roots';
import type { Spend } from '../spend';

/** Fewer than one number in a thousand is a square modulo all three. */
const MODULI = [5040, 2431, 12_673];
const BATCH = 4096;
let squareTables: Uint8Array[] | undefined;

function squaresModulo(modulus: number): Uint8Array {
  const table = new Uint8Array(modulus);
  for (let root = 0; root <= modulus / 2; root++) table[(root * root) % modulus] = 1;
  return table;
}

/**
 * Fermat's method: tries the `count` values of a nearest to √distance for one that leaves a square,
 * below the root for a² + b² (`sign` 1) or above it for a² - b² (`sign` -1). Returns a, then b.
 * The distance must not be a square.
 */
export function scanNearRoot(
  distance: bigint,
  sign: 1 | -1,
  count: number,
  spend: Spend,
): [bigint, bigint] | undefined {
  const tables = (squareTables ??= MODULI.map(squaresModulo));
  const first = isqrt(distance) + (sign === 1 ? 0n : 1n);
  const firsts = MODULI.map((modulus) => Number(first % BigInt(modulus)));
  const distances = MODULI.map((modulus) => Number(distance % BigInt(modulus)));
  const mayLeaveSquare = (step: number, filter: number): boolean => {
    const modulus = MODULI[filter];
    const a = (firsts[filter] - sign * step) % modulus;
    return tables[filter][(sign * (distances[filter] - a * a) + modulus * modulus) % modulus] === 1;
  };

  const steps = sign === 1 && first < count ? Number(first) : count;
  for (let step = 0; step < steps; step++) {
    if (step % BATCH === BATCH - 1) spend(BATCH / 64);
    if (!mayLeaveSquare(step, 0) || !mayLeaveSquare(step, 1) || !mayLeaveSquare(step, 2)) continue;
    const a = first - BigInt(sign * step);
    const b = exactRoot(BigInt(sign) * (distance - a * a));
    if (b !== undefined) return [a, b];
  }
  return undefined;
}
