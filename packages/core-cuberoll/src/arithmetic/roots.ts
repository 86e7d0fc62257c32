/** The number of binary digits of a positive `n`. */
export function bitLength(n: bigint): number {
  const hex = n.toString(16);
  return 4 * hex.length + 28 - Math.clz32(parseInt(hex[0], 16));
}

/** The natural logarithm of a positive `n`, even one beyond the range of a double. */
export function logOf(n: bigint): number {
  const rounded = Number(n);
  return rounded === Infinity ? logOf(n >> 900n) + 900 * Math.LN2 : Math.log(rounded);
}

/** The largest integer whose `degree`-th power does not exceed `n`. */
export function integerRoot(n: bigint, degree: number): bigint {
  if (n < 2n) return n;
  // Newton's method falls steadily to the root from any guess that is not below it.
  const bits = logOf(n) / Math.LN2 / degree;
  const shift = Math.max(0, Math.floor(bits) - 48);
  let root = BigInt(Math.ceil(2 ** (bits - shift) * (1 + 1e-9))) << BigInt(shift);
  const k = BigInt(degree);
  for (;;) {
    const next = ((k - 1n) * root + n / root ** (k - 1n)) / k;
    if (next >= root) return root;
    root = next;
  }
}

export const isqrt = (n: bigint): bigint => integerRoot(n, 2);

/** The root of `n` if that is a perfect square. */
export function exactRoot(n: bigint): bigint | undefined {
  const root = isqrt(n);
  return root * root === n ? root : undefined;
}
