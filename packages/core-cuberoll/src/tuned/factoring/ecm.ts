import { gcd } from '../../arithmetic/modular';
import { primesBelow } from '../../arithmetic/primes';
import type { Spend } from '../spend';

/** A point of a Montgomery curve as x : z, which leaves out y and so needs no division. */
type Point = readonly [x: bigint, z: bigint];

interface Curve {
  start: Point;
  double(point: Point): Point;
  /** The sum of two points, which can be had only from their difference. */
  add(p: Point, q: Point, difference: Point): Point;
}

/** The stride of stage two: 2 · 3 · 5 · 7 · 11, so that few offsets within it can be prime. */
const STRIDE = 2310;
/** Stage two reaches this many times as far as stage one, at about the same cost. */
const REACH = 50;
/** Suits factors of about 35 digits, and keeps the list of primes small. */
const MAX_BOUND = 1_000_000;

/** Suyama's curve for `sigma`, whose order is a multiple of 12. */
function curveOf(sigma: bigint, n: bigint, spend: Spend): Curve {
  const u = sigma * sigma - 5n;
  const v = 4n * sigma;
  // (A + 2) / 4 is kept as a fraction.
  const numerator = (v - u) ** 3n * (3n * u + v);
  const denominator = 16n * u ** 3n * v;
  return {
    start: [u ** 3n % n, v ** 3n % n],
    double([x, z]) {
      const sum = ((x + z) * (x + z)) % n;
      const difference = ((x - z) * (x - z)) % n;
      const scaled = difference * denominator;
      const cross = sum - difference;
      return [(sum * scaled) % n, (cross * (scaled + numerator * cross)) % n];
    },
    add([px, pz], [qx, qz], [dx, dz]) {
      spend(4);
      const one = ((px - pz) * (qx + qz)) % n;
      const other = ((px + pz) * (qx - qz)) % n;
      return [(dz * (one + other) * (one + other)) % n, (dx * (one - other) * (one - other)) % n];
    },
  };
}

/** Montgomery's ladder. */
function multiply(curve: Curve, point: Point, times: number): Point {
  let low = point;
  let high = curve.double(point);
  for (let bit = 30 - Math.clz32(times); bit >= 0; bit--) {
    const sum = curve.add(low, high, point);
    [low, high] = (times >> bit) & 1 ? [sum, curve.double(high)] : [curve.double(low), sum];
  }
  return low;
}

/** Kills every order whose prime powers are all below `bound`. */
function stageOne(curve: Curve, bound: number): Point {
  let point = curve.start;
  for (const prime of primesBelow(bound)) {
    for (let power = prime; power < bound; power *= prime) point = multiply(curve, point, prime);
  }
  return point;
}

/** A product that vanishes modulo p if the order of `point` there is one more prime below `limit`. */
function stageTwo(curve: Curve, point: Point, limit: number, n: bigint, spend: Spend): bigint {
  const offsets: Point[] = [];
  const twice = curve.double(point);
  for (let odd = 1, before = point, current = point; odd < STRIDE / 2; odd += 2) {
    if (gcd(BigInt(odd), BigInt(STRIDE)) === 1n) offsets.push(current);
    [before, current] = [current, curve.add(current, twice, before)];
  }
  const stride = multiply(curve, point, STRIDE);
  let product = 1n;
  for (let at = STRIDE, current = stride, next = curve.double(stride); at < limit; at += STRIDE) {
    // Equal x means that (at + offset) or (at - offset) times the point is zero.
    for (const [x, z] of offsets) product = (product * (current[0] * z - x * current[1])) % n;
    [current, next] = [next, curve.add(next, stride, current)];
    spend(offsets.length / 2);
  }
  return product;
}

/**
 * Lenstra's elliptic curve method, on up to `maxCurves` curves with rising bounds. Its time depends
 * on the size of the factor far more than on that of `n`.
 */
export function ecm(n: bigint, maxCurves: number, spend: Spend): bigint | undefined {
  for (let index = 0; index < maxCurves; index++) {
    const bound = Math.min(MAX_BOUND, 600 + 100 * index);
    const curve = curveOf(BigInt(6 + index), n, spend);
    const point = stageOne(curve, bound);
    let factor = gcd(point[1], n);
    if (factor === 1n) factor = gcd(stageTwo(curve, point, REACH * bound, n, spend), n);
    if (factor !== 1n && factor !== n) return factor;
  }
  return undefined;
}
