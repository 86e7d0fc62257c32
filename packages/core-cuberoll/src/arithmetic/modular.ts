/** The remainder from 0 to `modulus - 1`, whatever the sign of `n`. */
export function mod(n: bigint, modulus: bigint): bigint {
  const remainder = n % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

export function powMod(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let power = 1n;
  for (const bit of exponent.toString(2)) {
    power = (power * power) % modulus;
    if (bit === '1') power = (power * base) % modulus;
  }
  return power;
}

/** The Jacobi symbol (a / n) for an odd positive `n`. For a prime, 1 says that `a` is a square. */
export function jacobi(a: bigint, n: bigint): number {
  let sign = 1;
  for (a = mod(a, n); a !== 0n; [a, n] = [n % a, a]) {
    for (; a % 2n === 0n; a /= 2n) if (n % 8n === 3n || n % 8n === 5n) sign = -sign;
    if (a % 4n === 3n && n % 4n === 3n) sign = -sign;
  }
  return n === 1n ? sign : 0;
}

/** How many times `factor` divides a positive `n`, and what is left. */
export function divideOut(n: bigint, factor: bigint): { exponent: number; rest: bigint } {
  let exponent = 0;
  for (; n % factor === 0n; n /= factor) exponent++;
  return { exponent, rest: n };
}
