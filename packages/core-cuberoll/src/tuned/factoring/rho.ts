import { gcd } from '../../arithmetic/modular';
import type { Spend } from '../spend';

/** Steps between two gcds, which cost far more than a step. */
const BATCH = 128;

/**
 * Pollard's rho in Brent's form. It finds a prime factor p of a composite `n` in about √p steps, or
 * gives up after about `maxSteps`.
 */
export function rho(n: bigint, maxSteps: number, spend: Spend): bigint | undefined {
  let steps = 0;
  for (let increment = 1n; steps < maxSteps; increment++) {
    const next = (x: bigint): bigint => (x * x + increment) % n;
    let hare = 2n;
    let factor = 1n;
    for (let lap = BATCH; factor === 1n && steps < maxSteps; lap *= 2) {
      const tortoise = hare;
      for (let done = 0; done < lap && factor === 1n && steps < maxSteps; done += BATCH) {
        let checkpoint = hare;
        let product = 1n;
        for (let step = 0; step < BATCH; step++) {
          hare = next(hare);
          product = (product * (hare - tortoise)) % n;
        }
        factor = gcd(product, n);
        if (factor === n) {
          // Every prime turned up within one batch: go over it again, a step at a time.
          do {
            checkpoint = next(checkpoint);
            factor = gcd(checkpoint - tortoise, n);
          } while (factor === 1n);
        }
        steps += BATCH;
        spend(BATCH / 4);
      }
    }
    if (factor !== 1n && factor !== n) return factor;
  }
  return undefined;
}
