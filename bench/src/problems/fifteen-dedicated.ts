/** A program for the 15-puzzle alone, with the patterns and the tables of fifteen-patterns.ts. */
import { goalOf, KEY_RANGE, MIRROR, partsOf, shiftAt, toggle } from './fifteen-patterns';
import { BESIDE } from './fifteen-puzzle';

const UNSEEN = 255;

/** Breadth-first search where a move costs 0 or 1, with a queue for this cost and one for the next. */
export function buildTable(pattern: readonly number[]): Uint8Array {
  const table = new Uint8Array(KEY_RANGE).fill(UNSEEN);
  let now = [goalOf(pattern)];
  table[now[0]] = 0;
  for (let cost = 0; now.length > 0; cost++) {
    const later: number[] = [];
    for (let index = 0; index < now.length; index++) {
      const state = now[index];
      if (table[state] !== cost) continue;
      const blank = state & 15;
      const beside = BESIDE[blank];
      for (let side = 0; side < beside.length; side++) {
        const cells = blank ^ beside[side];
        const shift = shiftAt(state, beside[side]);
        const next = state ^ (cells | (cells << shift));
        const nextCost = shift === 0 ? cost : cost + 1;
        if (table[next] <= nextCost) continue;
        table[next] = nextCost;
        (shift === 0 ? now : later).push(next);
      }
    }
    now = later;
  }
  return table;
}

/** Returns the function that finds the fewest moves of an instance, by recursive IDA*. */
export function withTables([a, b, c]: Uint8Array[]): (tiles: readonly number[]) => number {
  const tiles = new Int8Array(16);
  const parts = new Int32Array(6);

  function heuristic(blank: number): number {
    const image = MIRROR[blank];
    return Math.max(
      a[parts[0] | blank] + b[parts[1] | blank] + c[parts[2] | blank],
      a[parts[3] | image] + b[parts[4] | image] + c[parts[5] | image],
    );
  }

  /** The cells that the blank goes through, last first, if `budget` moves are enough. */
  function descend(blank: number, previous: number, budget: number): number[] | null {
    const beside = BESIDE[blank];
    for (let side = 0; side < beside.length; side++) {
      const cell = beside[side];
      if (cell === previous) continue;
      const tile = tiles[cell];
      toggle(parts, tile, blank ^ cell);
      const left = heuristic(cell);
      if (left < budget) {
        tiles[blank] = tile;
        const path = left === 0 ? [] : descend(cell, blank, budget - 1);
        if (path !== null) return path.concat(cell);
        tiles[cell] = tile;
      }
      toggle(parts, tile, blank ^ cell);
    }
    return null;
  }

  return (start) => {
    tiles.set(start);
    parts.set(partsOf(start));
    for (let bound = heuristic(start.indexOf(0)); ; bound += 2) {
      const path = descend(start.indexOf(0), -1, bound);
      if (path) return path.length;
    }
  };
}
