/**
 * The interval DP for splits. Let `V(t, i, j)` be the cheapest split of the stretch `[i, j)` if ball
 * `i` joins a group that has `t` members before it. So `V(0, i, j)` is the plain cheapest split.
 * Either ball `i` is the last of its group, or the group goes on at a later ball `p` of its colour:
 *
 *     V(t, i, j) = min( groupPrice + ballPrice * max(0, runLength - t - 1) + V(0, i + 1, j),
 *                       V(0, i + 1, p) + V(t + 1, p, j) )
 *
 * A full group can be set off only at its middle. So if that falls between `i` and `p = i + 1`, the
 * group either pays for a wedge there, or has room for one member less: the second line is then
 *
 *                       min( wedgePrice + V(t + 1, p, j), V(t + 2, p, j) )
 *
 * Rows are filled from the right, and the inner loop runs over `j`, along memory.
 * assembly/splits.ts does the same in SIMD. Cells have 16 bits: a higher cost is stored as
 * `MAX_PRICE`, which is still a lower bound.
 */
import { MAX_PRICE } from '../hand/prices';
import { LAST, linkOf, type Links } from './links';

/** The cells that the SIMD loop takes at a time. */
const BLOCK = 16;

/** `V(t, i, j)` is cell `i * rowSize + t * width + j`. */
export interface Layout {
  /** For each ball, the next one of its colour, or the length of the board. */
  nextAlike: readonly number[];
  runLength: number;
  largestGroup: number;
  /** At least one more than the number of balls, and a whole number of blocks. */
  width: number;
  rowSize: number;
  cellCount: number;
}

export function layoutOf(balls: Uint8Array, runLength: number): Layout {
  const largestGroup = 2 * runLength - 2;
  const width = BLOCK * Math.ceil((balls.length + 1) / BLOCK);
  // One block more, or the rows would compete for the same few lines of the cache.
  const rowSize = largestGroup * width + BLOCK;
  const nextAlike = new Array<number>(balls.length).fill(balls.length);
  const latest: (number | undefined)[] = [];
  for (let i = balls.length - 1; i >= 0; i--) {
    nextAlike[i] = latest[balls[i]] ?? balls.length;
    latest[balls[i]] = i;
  }
  return {
    nextAlike,
    runLength,
    largestGroup,
    width,
    rowSize,
    cellCount: (balls.length + 1) * rowSize,
  };
}

/** One table in the making. */
export interface Filler {
  /** Fills the cells of the stretches that start at ball `i`, at the prices of its colour. */
  fillRow: (i: number, ballPrice: number, groupPrice: number, wedgePrice: number) => void;
  /** The table, once every row has been filled from the last to the first. */
  finish(): Uint16Array;
  /** Gives back what was borrowed, whether or not the table was finished. */
  release?(): void;
}

/** The loop in plain code. Given `links`, it counts only the splits that use no others. */
export function plainFiller(layout: Layout, links?: Links): Filler {
  const { nextAlike, runLength, largestGroup, width, rowSize } = layout;
  const cells = new Uint16Array(layout.cellCount);
  const end = nextAlike.length;
  const allows = (i: number, next: number): boolean => !links || links.has(linkOf(i, next));
  const lineOf = (t: number, i: number): number => i * rowSize + t * width;

  /** Lowers each cell of the line at `target`, from `from` on, to `price` plus that at `rest`. */
  function relax(target: number, price: number, rest: number, from: number): void {
    for (let j = from; j <= end; j++) {
      const cost = price + cells[rest + j];
      if (cost < cells[target + j]) cells[target + j] = cost;
    }
  }

  function fillRow(i: number, ballPrice: number, groupPrice: number, wedgePrice: number): void {
    const inner = lineOf(0, i + 1);
    cells.fill(MAX_PRICE, lineOf(0, i) + i + 1, lineOf(largestGroup, i));

    // The group goes on across a gap. Until the steps below, the line `oneMore` is for the splits
    // in which it takes just one ball more. If one of those clears up to and including `p` for no
    // more than reaching `p` costs, its ball can stand for `p` in any group, so `p` is passed over.
    const oneMore = lineOf(largestGroup - 2, i);
    for (let p = nextAlike[i]; p < end; p = nextAlike[p]) {
      const between = cells[inner + p];
      if (p === i + 1 || !allows(i, p)) continue;
      if (!links && cells[oneMore + p + 1] <= between + groupPrice) continue;
      for (let t = 0; t < largestGroup - 1; t++)
        relax(lineOf(t, i), between, lineOf(t + 1, p), p + 1);
    }

    // It goes on at the very next ball, or it ends.
    const isPair = nextAlike[i] === i + 1 && i + 1 < end && allows(i, i + 1);
    for (let t = 0; t < largestGroup; t++) {
      const target = lineOf(t, i);
      if (isPair && t < largestGroup - 1) {
        const isMiddle = t === runLength - 2;
        relax(target, isMiddle ? wedgePrice : 0, lineOf(t + 1, i + 1), i + 2);
        if (isMiddle) relax(target, 0, lineOf(t + 2, i + 1), i + 2);
      }
      const closing = groupPrice + ballPrice * Math.max(0, runLength - t - 1);
      if (allows(i, LAST)) relax(target, closing, inner, i + 1);
    }

    // `V(0, i, j)` is also kept as `V(0, j, i)`, so that either end can be scanned along memory.
    for (let j = i + 1; j <= end; j++) cells[j * rowSize + i] = cells[i * rowSize + j];
  }

  return { fillRow, finish: () => cells };
}
