// Arithmetic modulo a prime below 2^26, where a product is exact in a double.

/** The remainder from 0 to `p - 1`. On doubles, `%` is several times slower than this. */
export const reduce = (n: number, p: number): number => n - Math.floor(n / p) * p;

function power(base: number, exponent: number, p: number): number {
  let result = 1;
  for (; exponent > 0; exponent >>= 1, base = reduce(base * base, p)) {
    if (exponent & 1) result = reduce(result * base, p);
  }
  return result;
}

/** Whether `a` is a non-zero square modulo an odd prime, by Euler's criterion. */
export const isResidue = (a: number, p: number): boolean => power(a, p >> 1, p) === 1;

/** The inverse of `a`, which `p` must not divide, by Euclid's algorithm. */
export function inverse(a: number, p: number): number {
  let larger = p | 0;
  let smaller = a | 0;
  let before = 0;
  let current = 1;
  while (smaller > 1) {
    const quotient = (larger / smaller) | 0;
    const remainder = larger - quotient * smaller;
    const next = before - quotient * current;
    larger = smaller;
    smaller = remainder;
    before = current;
    current = next;
  }
  return current < 0 ? current + p : current;
}

/** The inverse of an odd `p` modulo 2^32. It is its own to 3 bits, and each Newton step doubles those. */
export function wordInverse(p: number): number {
  let result = p;
  for (let bits = 3; bits < 32; bits *= 2) result = Math.imul(result, 2 - Math.imul(p, result));
  return result;
}

/** A square root of `a` modulo an odd prime, if it has one, by the algorithm of Tonelli and Shanks. */
export function squareRoot(a: number, p: number): number | undefined {
  if (a === 0) return 0;
  let order = 31 - Math.clz32((p - 1) & (1 - p));
  const odd = (p - 1) >> order;
  const half = power(a, odd >> 1, p);
  let root = reduce(half * a, p);
  let generator = 0;
  // root² = a · error throughout, and each round lowers the order of the error.
  for (let error = reduce(half * root, p); error !== 1;) {
    let errorOrder = 0;
    for (let square = error; square !== 1; square = reduce(square * square, p)) errorOrder++;
    if (errorOrder === order) return undefined;
    generator ||= power(leastNonResidue(p), odd, p);
    const correction = power(generator, 1 << (order - errorOrder - 1), p);
    generator = reduce(correction * correction, p);
    root = reduce(root * correction, p);
    error = reduce(error * generator, p);
    order = errorOrder;
  }
  return root;
}

function leastNonResidue(p: number): number {
  let candidate = 2;
  while (isResidue(candidate, p)) candidate++;
  return candidate;
}

/** A function that gives the remainders of a positive `n`, with no bigint arithmetic. */
export function remaindersOf(n: bigint): (p: number) => number {
  const digits: number[] = [];
  for (; n > 0n; n >>= 26n) digits.unshift(Number(BigInt.asUintN(26, n)));
  return (p) => digits.reduce((rest, digit) => reduce(rest * 2 ** 26 + digit, p), 0);
}
