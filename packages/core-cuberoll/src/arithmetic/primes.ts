import { divideOut, jacobi, mod, powMod } from './modular';
import { exactRoot } from './roots';

/** The primes below `limit`, by the sieve of Eratosthenes. */
export function primesBelow(limit: number): number[] {
  const isComposite = new Uint8Array(limit);
  const primes: number[] = [];
  for (let n = 2; n < limit; n++) {
    if (isComposite[n]) continue;
    primes.push(n);
    for (let multiple = n * n; multiple < limit; multiple += n) isComposite[multiple] = 1;
  }
  return primes;
}

export const SMALL_PRIME_BITS = 11;
let small: readonly bigint[] | undefined;

/** The primes of up to {@link SMALL_PRIME_BITS} bits, listed on first use. */
export const smallPrimes = (): readonly bigint[] =>
  (small ??= primesBelow(2 ** SMALL_PRIME_BITS).map(BigInt));

/** The Miller-Rabin test to base 2, of an odd `n`. */
function passesStrongFermat(n: bigint): boolean {
  const { exponent, rest } = divideOut(n - 1n, 2n);
  let power = powMod(2n, rest, n);
  if (power === 1n) return true;
  for (let round = 0; round < exponent; round++, power = (power * power) % n) {
    if (power === n - 1n) return true;
  }
  return false;
}

/** The strong Lucas test with Selfridge's parameters, of an odd `n`. */
function passesStrongLucas(n: bigint): boolean {
  // For a square, the search for a discriminant would not end.
  if (exactRoot(n) !== undefined) return false;
  let discriminant = 5n;
  while (jacobi(discriminant, n) !== -1) {
    discriminant = discriminant > 0n ? -discriminant - 2n : 2n - discriminant;
  }
  const q = (1n - discriminant) / 4n;
  const half = (x: bigint): bigint => mod((x % 2n === 0n ? x : x + n) / 2n, n);

  const { exponent, rest } = divideOut(n + 1n, 2n);
  let [u, v, qPower] = [0n, 2n, 1n];
  const double = (): void => {
    [u, v, qPower] = [(u * v) % n, (v * v - 2n * qPower) % n, (qPower * qPower) % n];
  };
  for (const bit of rest.toString(2)) {
    double();
    if (bit === '1') [u, v, qPower] = [half(u + v), half(discriminant * u + v), (qPower * q) % n];
  }
  if (u === 0n) return true;
  for (let round = 0; round < exponent; round++) {
    if (v === 0n) return true;
    double();
  }
  return false;
}

/** The Baillie-PSW test: proved right below 2^64, and with no known exception above. */
export function isPrime(n: bigint): boolean {
  if (n < 3n || n % 2n === 0n) return n === 2n;
  return passesStrongFermat(n) && passesStrongLucas(n);
}
