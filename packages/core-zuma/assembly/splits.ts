// AssemblyScript: `fillRow` of src/tuned/splits/fill.ts, eight cells at a time. That file explains
// the recurrence. The sums saturate, so a cost that is too high for 16 bits stays at the maximum.

const LANES: i32 = 8;
const MAX_COST: i32 = 0xffff;

/** The board lies at address 0, a byte a ball. The table follows it, at `table`. */
export function fillRow(
  i: i32,
  length: i32,
  runLength: i32,
  price: i32,
  width: i32,
  table: i32,
): void {
  const largestGroup = 2 * runLength - 2;
  // These are in bytes, two to a cell.
  const line = 2 * width;
  const here = table + i * largestGroup * line;
  const inner = here + largestGroup * line;

  // Ball i is the last of its group. Each loop starts at a whole vector, a little to the left.
  const start = 2 * (i & -LANES);
  for (let before = 0; before < largestGroup; before++) {
    const padding = i16x8.splat(<i16>min(MAX_COST, price * max(0, runLength - before - 1)));
    const target = here + before * line;
    for (let j = start; j < line; j += 2 * LANES) {
      v128.store(target + j, i16x8.add_sat_u(padding, v128.load(inner + j)));
    }
    // The cells of stretches that end too soon to hold ball i must never win a minimum.
    for (let j = start; j <= 2 * i; j += 2) store<u16>(target + j, MAX_COST);
  }

  // Its group goes on at ball p.
  const color = load<u8>(i);
  for (let p = i + 1; p < length; p++) {
    if (load<u8>(p) != color) continue;
    const between = i16x8.splat(load<u16>(inner + 2 * p));
    for (let before = 0; before < largestGroup - 1; before++) {
      const target = here + before * line;
      const rest = table + (p * largestGroup + before + 1) * line;
      for (let j = 2 * (p & -LANES); j < line; j += 2 * LANES) {
        const cost = i16x8.add_sat_u(between, v128.load(rest + j));
        v128.store(target + j, i16x8.min_u(cost, v128.load(target + j)));
      }
    }
  }

  store<u16>(here + 2 * i, 0);
  for (let j = i + 1; j <= length; j++) {
    store<u16>(table + j * largestGroup * line + 2 * i, load<u16>(here + 2 * j));
  }
}
