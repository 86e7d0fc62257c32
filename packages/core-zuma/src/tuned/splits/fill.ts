/**
 * The interval DP for splits. Let `V(t, i, j)` be the cheapest split of the stretch `[i, j)` if ball
 * `i` joins a group that has `t` members before it. So `V(0, i, j)` is the plain cheapest split.
 * Either ball `i` is the last of its group, or the group goes on at a later ball `p` of its colour:
 *
 *     V(t, i, j) = min( groupPrice + ballPrice * max(0, runLength - t - 1) + V(0, i + 1, j),
 *                       V(0, i + 1, p) + V(t + 1, p, j) )
 *
 * Rows are filled from the right, and the inner loop runs over `j`, along memory.
 * assembly/splits.ts does the same in SIMD. Cells have 16 bits: a higher cost is stored as
 * `MAX_PRICE`, which is still a lower bound.
 */
import { MAX_PRICE } from '../hand/prices';
import { LAST, linkOf, type Links } from './links';

/** The cells that the SIMD loop takes at a time. */
const BLOCK = 32;

/** `V(t, i, j)` is cell `i * rowSize + t * width + j`. */
export interface Layout {
  balls: Uint8Array;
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
  // An odd number of blocks, or the rows would compete for the same few lines of the cache.
  const rowSize = largestGroup * width + BLOCK;
  return {
    balls,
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
  fillRow: (i: number, ballPrice: number, groupPrice: number) => void;
  /** The table, once every row has been filled from the last to the first. */
  finish(): Uint16Array;
  /** Gives back what was borrowed, whether or not the table was finished. */
  release?(): void;
}

/** The loop in plain code. Given `links`, it counts only the splits that use no others. */
export function plainFiller(layout: Layout, links?: Links): Filler {
  const { balls, runLength, largestGroup, width, rowSize } = layout;
  const cells = new Uint16Array(layout.cellCount);
  const end = balls.length;

  function fillRow(i: number, ballPrice: number, groupPrice: number): void {
    const here = i * rowSize;
    const inner = here + rowSize;
    const mayBeLast = !links || links.has(linkOf(i, LAST));
    for (let before = 0; before < largestGroup; before++) {
      const padding = Math.max(0, runLength - before - 1);
      const closing = mayBeLast ? groupPrice + ballPrice * padding : MAX_PRICE;
      const target = here + before * width;
      for (let j = i + 1; j <= end; j++) {
        cells[target + j] = Math.min(MAX_PRICE, closing + cells[inner + j]);
      }
    }

    for (let p = i + 1; p < end; p++) {
      if (balls[p] !== balls[i] || (links && !links.has(linkOf(i, p)))) continue;
      const between = cells[inner + p];
      for (let before = 0; before < largestGroup - 1; before++) {
        const target = here + before * width;
        const rest = p * rowSize + (before + 1) * width;
        for (let j = p + 1; j <= end; j++) {
          const cost = between + cells[rest + j];
          if (cost < cells[target + j]) cells[target + j] = cost;
        }
      }
    }

    // `V(0, i, j)` is also kept as `V(0, j, i)`, so that either end can be scanned along memory.
    for (let j = i + 1; j <= end; j++) cells[j * rowSize + i] = cells[here + j];
  }

  return { fillRow, finish: () => cells };
}
