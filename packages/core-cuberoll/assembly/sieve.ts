// AssemblyScript: the loops of src/tuned/factoring/sieve/plain-loops.ts, four primes or sixteen
// places at a time. That file explains them. A table is given by its address, and has whole vectors.

const VECTOR: i32 = 16;
/** As in tables.ts. */
const SPILL: i32 = 64;

export function movePlaces(
  primes: i32,
  firstPlaces: i32,
  secondPlaces: i32,
  down: i32,
  count: i32,
): void {
  for (let at = 0; at < 4 * count; at += VECTOR) {
    const p = v128.load(primes + at);
    const shift = v128.load(down + at);
    const first = i32x4.sub(v128.load(firstPlaces + at), shift);
    const second = i32x4.sub(v128.load(secondPlaces + at), shift);
    // Read as unsigned, a negative place is larger than itself plus p.
    v128.store(firstPlaces + at, i32x4.min_u(first, i32x4.add(first, p)));
    v128.store(secondPlaces + at, i32x4.min_u(second, i32x4.add(second, p)));
  }
}

function add(address: i32, log: i32): void {
  store<u8>(address, load<u8>(address) + log);
}

/** The sums lie at address 0, so a place is its own address. */
export function addLogs(
  primes: i32,
  firstPlaces: i32,
  secondPlaces: i32,
  logs: i32,
  size: i32,
  from: i32,
  count: i32,
): void {
  for (let i = from; i < count; i++) {
    const p = load<i32>(primes + 4 * i);
    const log = load<i32>(logs + 4 * i);
    let first = load<i32>(firstPlaces + 4 * i);
    let second = load<i32>(secondPlaces + 4 * i);
    for (let room = size - p; room >= 0; room -= p) {
      add(first, log);
      add(second, log);
      first += p;
      second += p;
    }
    const spill = size + (i & (SPILL - 1));
    add(select(first, spill, first < size), log);
    add(select(second, spill, second < size), log);
  }
}

export function nextMarked(size: i32, from: i32): i32 {
  for (let at = from; at < size; at += VECTOR) {
    const marks = i8x16.bitmask(v128.load(at));
    if (marks != 0) return min(size, at + ctz(marks));
  }
  return size;
}

export function primesAt(
  primes: i32,
  inverses: i32,
  quotientLimits: i32,
  firstPlaces: i32,
  secondPlaces: i32,
  found: i32,
  place: i32,
  from: i32,
  to: i32,
): i32 {
  const places = i32x4.splat(place);
  let count = 0;
  for (let i = from & -4; i < to; i += 4) {
    const at = 4 * i;
    const above = i32x4.add(places, v128.load(primes + at));
    const inverse = v128.load(inverses + at);
    const first = i32x4.mul(i32x4.sub(above, v128.load(firstPlaces + at)), inverse);
    const second = i32x4.mul(i32x4.sub(above, v128.load(secondPlaces + at)), inverse);
    const divides = i32x4.le_u(i32x4.min_u(first, second), v128.load(quotientLimits + at));
    for (let lanes = i32x4.bitmask(divides); lanes != 0; lanes &= lanes - 1) {
      const index = i + ctz(lanes);
      if (index >= from && index < to) store<i32>(found + 4 * count++, index);
    }
  }
  return count;
}
