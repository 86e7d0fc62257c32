// AssemblyScript: `fillRow` of src/tuned/splits/fill.ts in SIMD. That file explains each step. The
// sums saturate, so a cost that is too high for 16 bits stays at the maximum.

/** The bytes that a loop takes at a time, at two to a cell. */
const BLOCK: i32 = 32;
const MAX_PRICE: i32 = 0xffff;

let length: i32 = 0;
let runLength: i32 = 0;
/** The bytes from one value of `t` to the next, and from one `i` to the next. */
let line: i32 = 0;
let row: i32 = 0;
let table: i32 = 0;

/** Returns the address of the table. Before it, from address 0, lies each ball's next of its colour. */
export function setBoard(count: i32, run: i32, width: i32, rowSize: i32): i32 {
  length = count;
  runLength = run;
  line = 2 * width;
  row = 2 * rowSize;
  table = line;
  return table;
}

/** Lowers each cell `j > p` of the line at `target` to `price` plus that of the line at `rest`. */
function relax(target: i32, price: i32, rest: i32, p: i32): void {
  const prices = i16x8.splat(<i16>min(MAX_PRICE, price));
  for (let j = (2 * p) & -BLOCK; j < line; j += BLOCK) {
    const low = i16x8.add_sat_u(prices, v128.load(rest + j));
    const high = i16x8.add_sat_u(prices, v128.load(rest + j, 16));
    v128.store(target + j, i16x8.min_u(low, v128.load(target + j)));
    v128.store(target + j, i16x8.min_u(high, v128.load(target + j, 16)), 16);
  }
}

/** The same for the link to `p`, on every line of the row at `here`. The lines share one loop. */
function relaxLink(here: i32, price: i32, p: i32): void {
  const prices = i16x8.splat(<i16>price);
  const offset = table + p * row + line - here;
  const size = (2 * runLength - 3) * line;
  for (let j = here + ((2 * p) & -BLOCK), end = here + line; j < end; j += BLOCK) {
    let target = j;
    do {
      const low = i16x8.add_sat_u(prices, v128.load(target + offset));
      const high = i16x8.add_sat_u(prices, v128.load(target + offset, 16));
      v128.store(target, i16x8.min_u(low, v128.load(target)));
      v128.store(target, i16x8.min_u(high, v128.load(target, 16)), 16);
      target += line;
    } while (target < j + size);
  }
}

export function fillRow(i: i32, ballPrice: i32, groupPrice: i32, wedgePrice: i32): void {
  const largestGroup = 2 * runLength - 2;
  const here = table + i * row;
  const inner = here + row;
  const start = (2 * i) & -BLOCK;
  for (let before = 0; before < largestGroup; before++) {
    for (let j = start; j < line; j += 16) v128.store(here + before * line + j, i16x8.splat(-1));
  }
  store<u16>(inner + 2 * (i + 1), 0);

  const next = <i32>load<u16>(2 * i);
  const isPair = next == i + 1 && next < length;
  const oneMore = here + (largestGroup - 2) * line;
  for (let p = isPair ? <i32>load<u16>(2 * next) : next; p < length; p = load<u16>(2 * p)) {
    const between = <i32>load<u16>(inner + 2 * p);
    if (<i32>load<u16>(oneMore + 2 * (p + 1)) <= between + groupPrice) continue;
    relaxLink(here, between, p);
  }

  for (let before = 0; before < largestGroup; before++) {
    const target = here + before * line;
    if (isPair && before < largestGroup - 1) {
      const isMiddle = before == runLength - 2;
      relax(target, isMiddle ? wedgePrice : 0, inner + (before + 1) * line, next);
      if (isMiddle) relax(target, 0, inner + (before + 2) * line, next);
    }
    relax(target, groupPrice + ballPrice * max(0, runLength - before - 1), inner, i + 1);
    // `relax` takes whole blocks, so the cells of stretches that end too soon must never win.
    for (let j = start; j <= 2 * i; j += 2) store<u16>(target + j, MAX_PRICE);
  }

  store<u16>(here + 2 * i, 0);
  for (let j = i + 1; j <= length; j++) {
    store<u16>(table + j * row + 2 * i, load<u16>(here + 2 * j));
  }
}
