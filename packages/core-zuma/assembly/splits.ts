// AssemblyScript: `fillRow` of src/tuned/splits/fill.ts, eight cells at a time. That file explains
// the recurrence. The sums saturate, so a cost that is too high for 16 bits stays at the maximum.

const LANES: i32 = 8;
const MAX_PRICE: i32 = 0xffff;

let length: i32 = 0;
let largestGroup: i32 = 0;
let runLength: i32 = 0;
/** The bytes from one value of `t` to the next, two to a cell. */
let line: i32 = 0;
let table: i32 = 0;

/** The board lies at address 0, a byte a ball. */
export function setBoard(ballCount: i32, run: i32, width: i32, tableAddress: i32): void {
  length = ballCount;
  runLength = run;
  largestGroup = 2 * run - 2;
  line = 2 * width;
  table = tableAddress;
  store<u16>(table + length * largestGroup * line + 2 * length, 0);
}

/** Lowers each cell of the line at `target` to `between` plus that of `rest`, from byte `start`. */
function relax(target: i32, rest: i32, between: v128, start: i32): void {
  for (let j = start, end = line; j < end; j += 2 * LANES) {
    const cost = i16x8.add_sat_u(between, v128.load(rest + j));
    v128.store(target + j, i16x8.min_u(cost, v128.load(target + j)));
  }
}

export function fillRow(i: i32, ballPrice: i32, groupPrice: i32): void {
  const here = table + i * largestGroup * line;
  const inner = here + largestGroup * line;

  // Ball i is the last of its group. Each loop starts at a whole vector, a little to the left.
  const start = 2 * (i & -LANES);
  for (let before = 0; before < largestGroup; before++) {
    const price = groupPrice + ballPrice * max(0, runLength - before - 1);
    const closing = i16x8.splat(<i16>min(MAX_PRICE, price));
    const target = here + before * line;
    for (let j = start; j < line; j += 2 * LANES) {
      v128.store(target + j, i16x8.add_sat_u(closing, v128.load(inner + j)));
    }
    // The cells of stretches that end too soon to hold ball i must never win a minimum.
    for (let j = start; j <= 2 * i; j += 2) store<u16>(target + j, MAX_PRICE);
  }

  // Its group goes on at ball p.
  const color = load<u8>(i);
  for (let p = i + 1; p < length; p++) {
    if (load<u8>(p) != color) continue;
    const between = i16x8.splat(load<u16>(inner + 2 * p));
    for (let before = 0; before < largestGroup - 1; before++) {
      const rest = table + (p * largestGroup + before + 1) * line;
      relax(here + before * line, rest, between, 2 * (p & -LANES));
    }
  }

  store<u16>(here + 2 * i, 0);
  for (let j = i + 1; j <= length; j++) {
    store<u16>(table + j * largestGroup * line + 2 * i, load<u16>(here + 2 * j));
  }
}
