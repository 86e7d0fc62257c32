// AssemblyScript: `fillRow` of src/tuned/splits/fill.ts in SIMD. That file explains the recurrence.
// A block of 32 cells stays in four registers while every later ball is tried. The sums saturate, so
// a cost that is too high for 16 bits stays at the maximum.

/** The cells in a block, and its bytes, at two to a cell. */
const BLOCK: i32 = 32;
const BLOCK_BYTES: i32 = 64;
const MAX_PRICE: i32 = 0xffff;

let length: i32 = 0;
let largestGroup: i32 = 0;
let runLength: i32 = 0;
/** The bytes from one value of `t` to the next, and from one `i` to the next. */
let line: i32 = 0;
let row: i32 = 0;
/** Where the later balls of a row's colour are listed, and where the table starts. */
let list: i32 = 0;
let table: i32 = 0;

/**
 * Returns the address of the table. The board lies at address 0, a byte a ball, and the list follows
 * it, at eight bytes a ball. Both end where a line of the cache does.
 */
export function setBoard(count: i32, run: i32, width: i32, rowSize: i32): i32 {
  length = count;
  runLength = run;
  largestGroup = 2 * run - 2;
  line = 2 * width;
  row = 2 * rowSize;
  list = 2 * width;
  table = list + 8 * width;
  return table;
}

/** For each later ball `p` of ball `i`'s colour: the address of its row, `p`, and `V(0, i + 1, p)`. */
function listAlike(i: i32, inner: i32): i32 {
  const color = load<u8>(i);
  let end = list;
  for (let p = i + 1; p < length; p++) {
    store<i32>(end, table + p * row);
    store<u16>(end, <u16>p, 4);
    store<u16>(end, load<u16>(inner + 2 * p), 6);
    end += select(8, 0, load<u8>(p) == color);
  }
  return end;
}

/** Lowers the block at `target` by each listed ball before `end`, whose block is at `offset`. */
function relax(target: i32, offset: i32, end: i32): void {
  let a = v128.load(target);
  let b = v128.load(target, 16);
  let c = v128.load(target, 32);
  let d = v128.load(target, 48);
  for (let entry = list; entry < end; entry += 8) {
    const rest = load<i32>(entry) + offset;
    const between = v128.load16_splat(entry, 6);
    a = i16x8.min_u(a, i16x8.add_sat_u(between, v128.load(rest)));
    b = i16x8.min_u(b, i16x8.add_sat_u(between, v128.load(rest, 16)));
    c = i16x8.min_u(c, i16x8.add_sat_u(between, v128.load(rest, 32)));
    d = i16x8.min_u(d, i16x8.add_sat_u(between, v128.load(rest, 48)));
  }
  v128.store(target, a);
  v128.store(target, b, 16);
  v128.store(target, c, 32);
  v128.store(target, d, 48);
}

export function fillRow(i: i32, ballPrice: i32, groupPrice: i32): void {
  const here = table + i * row;
  const inner = here + row;
  const start = 2 * (i & -BLOCK);
  // The empty stretch costs nothing. For the row past the last ball, this is its only cell.
  store<u16>(inner + 2 * (i + 1), 0);

  // Ball i is the last of its group.
  for (let before = 0; before < largestGroup; before++) {
    const price = groupPrice + ballPrice * max(0, runLength - before - 1);
    const closing = i16x8.splat(<i16>min(MAX_PRICE, price));
    const target = here + before * line;
    for (let j = start; j < line; j += 16) {
      v128.store(target + j, i16x8.add_sat_u(closing, v128.load(inner + j)));
    }
    // The cells of stretches that end too soon to hold ball i must never win a minimum.
    for (let j = start; j <= 2 * i; j += 2) store<u16>(target + j, MAX_PRICE);
  }

  // Its group goes on at a later ball, which must lie before the end of the block.
  const listEnd = listAlike(i, inner);
  for (let j = start, end = list; j < line; j += BLOCK_BYTES) {
    while (end < listEnd && 2 * <i32>load<u16>(end, 4) < j + BLOCK_BYTES) end += 8;
    for (let before = 0; before < largestGroup - 1; before++) {
      relax(here + before * line + j, (before + 1) * line + j, end);
    }
  }

  store<u16>(here + 2 * i, 0);
  for (let j = i + 1; j <= length; j++) {
    store<u16>(table + j * row + 2 * i, load<u16>(here + 2 * j));
  }
}
