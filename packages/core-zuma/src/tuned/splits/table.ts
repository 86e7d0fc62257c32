/**
 * The split bound. Any solution splits the board into one-colour groups that do not cross, each of
 * at most `2 * runLength - 2` balls, and a group short of `runLength` is padded from the hand. So no
 * solution costs less than the cheapest split. See docs/zuma.md.
 */
import { haltOn } from '@puzzles/engine/solver';
import type { Prices } from '../hand/prices';
import { groupIndex, type Amounts } from '../hand/usage';
import type { Instance, Meter } from '../instance';
import { layoutOf, plainFiller } from './fill';
import { simdFiller } from './fill-simd';
import type { Links } from './links';

/** A shorter board is done before the WebAssembly would have been loaded. */
const SIMD_FROM = 8;

/** Balls of the board that a split puts in one group. */
export interface SplitGroup {
  color: number;
  /** Their places, from left to right. */
  members: number[];
}

/** The cheapest split of every stretch of one board, under one list of prices. */
export class SplitTable {
  /** The cheapest split of the whole board. */
  readonly total: number;
  /** For each ball, the next one of its colour, or the length of the board. */
  readonly nextAlike: number[] = [];
  private readonly cells: Uint16Array;
  private readonly width: number;
  /** The cells from one starting ball to the next. */
  private readonly rowSize: number;

  /** @param links If given, only the splits that use no other links count. */
  constructor(
    readonly instance: Instance,
    readonly prices: Prices,
    meter: Meter,
    readonly links?: Links,
  ) {
    const { board, balls, runLength } = instance;
    const { each } = prices;
    const layout = layoutOf(balls, runLength);
    const isForSimd = balls.length >= SIMD_FROM && !links;
    const filler = (isForSimd ? simdFiller(layout) : undefined) ?? plainFiller(layout, links);
    try {
      for (let i = balls.length - 1; i >= 0; i--) {
        filler.fillRow(i, each[balls[i]], each[groupIndex(each, balls[i])]);
        const work = ((balls.length - i) ** 2 * runLength) >> 13;
        if (work > 0 || i === 0) haltOn(meter.spend(work + 1));
      }
      this.cells = filler.finish();
    } finally {
      filler.release?.();
    }
    this.width = layout.width;
    this.rowSize = layout.rowSize;
    this.total = this.cost(0, balls.length);
    for (let i = 0; i < board.length; i++) {
      const next = board.indexOf(board[i], i + 1);
      this.nextAlike.push(next < 0 ? board.length : next);
    }
  }

  /** The cheapest split of the stretch between two gaps. Loops are fastest if they vary `to`. */
  cost(from: number, to: number): number {
    return this.cells[from * this.rowSize + to];
  }

  /** The cheapest split of `[i, j)` if ball `i` joins a group that has `members` already. */
  costIfJoined(i: number, j: number, members: number): number {
    return this.cells[i * this.rowSize + members * this.width + j];
  }

  /** The cheapest split of `[i, j)` if a group with `members` is open to its left. */
  costIfOpen(i: number, j: number, color: number, members: number): number {
    const { balls, runLength } = this.instance;
    // A ball of the group's colour just before the stretch can stand for its latest member.
    if (i > 0 && balls[i - 1] === color && !this.links) {
      return this.costIfJoined(i - 1, j, members - 1);
    }
    let least = this.closingPrice(color, members) + this.cost(i, j);
    if (members >= 2 * runLength - 2) return least;
    const saving = this.saving(color, members);
    for (let p = balls.indexOf(color, i); p >= 0 && p < j; p = this.nextAlike[p]) {
      // This test reads along memory, and spares most of the reads below, which do not.
      if (this.cost(i, p) + this.cost(j, p) - saving >= least) continue;
      least = Math.min(least, this.cost(i, p) + this.costIfJoined(p, j, members));
    }
    return least;
  }

  /** The gaps `p` from `i` to `j` at which the stretch can be cut in two for at most `limit`. */
  cuts(i: number, j: number, limit: number): number[] {
    const { cells } = this;
    const left = i * this.rowSize;
    const right = j * this.rowSize;
    const cuts: number[] = [];
    for (let p = i; p <= j; p++) if (cells[left + p] + cells[right + p] <= limit) cuts.push(p);
    return cuts;
  }

  /** The most that the `members` of a group can save the stretch after them: a ball each. */
  saving(color: number, members: number): number {
    return this.prices.each[color] * Math.min(members, this.instance.runLength - 1);
  }

  /** What a group costs if it ends with this many `members`: its own price, and its padding. */
  closingPrice(color: number, members: number): number {
    const { each } = this.prices;
    const padding = Math.max(0, this.instance.runLength - members);
    return each[groupIndex(each, color)] + each[color] * padding;
  }

  /** The groups of one cheapest split. `total` must be below `MAX_PRICE`, and so exact. */
  groups(): SplitGroup[] {
    const { balls } = this.instance;
    const groups: SplitGroup[] = [];
    const stretches = [{ from: 0, to: balls.length }];
    for (const { from, to } of stretches) {
      if (from === to) continue;
      const members = [from];
      let last = from;
      for (let next = this.nextMember(last, to, 1); next < to;) {
        stretches.push({ from: last + 1, to: next });
        members.push((last = next));
        next = this.nextMember(last, to, members.length);
      }
      stretches.push({ from: last + 1, to });
      groups.push({ color: balls[from], members });
    }
    return groups;
  }

  /** What the split of `groups` uses. */
  usage(): Amounts {
    const usage = this.prices.each.map(() => 0);
    for (const { color, members } of this.groups()) {
      usage[color] += Math.max(0, this.instance.runLength - members.length);
      usage[groupIndex(usage, color)]++;
    }
    return usage;
  }

  /** Where a cheapest split of `[i, j)` goes on with a group whose `members` end at `i`, or `j`. */
  private nextMember(i: number, j: number, members: number): number {
    if (members === 2 * this.instance.runLength - 2) return j;
    const cost = this.costIfJoined(i, j, members - 1);
    let p = this.nextAlike[i];
    while (p < j && this.cost(i + 1, p) + this.costIfJoined(p, j, members) !== cost) {
      p = this.nextAlike[p];
    }
    return Math.min(p, j);
  }
}
