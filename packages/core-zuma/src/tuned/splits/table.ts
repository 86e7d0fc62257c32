/**
 * The split bound. Any solution splits the board into one-colour groups that do not cross, each of
 * at most `2 * runLength - 2` balls, and a group short of `runLength` is padded from the hand. So no
 * solution costs less than the cheapest split. See docs/zuma.md.
 */
import { haltOn } from '@puzzles/engine/solver';
import { cheapestColor, wedgePriceOf, type Prices } from '../hand/prices';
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
  readonly nextAlike: readonly number[];
  /** What a wedge costs here. It is 0 if the instance does not count them. */
  private readonly wedgePrice: number;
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
    const { balls, runLength } = instance;
    const { each } = prices;
    this.wedgePrice = instance.countsWedges ? wedgePriceOf(prices, runLength) : 0;
    const layout = layoutOf(balls, runLength);
    const isForSimd = balls.length >= SIMD_FROM && !links;
    const filler = (isForSimd ? simdFiller(layout) : undefined) ?? plainFiller(layout, links);
    try {
      for (let i = balls.length - 1; i >= 0; i--) {
        filler.fillRow(i, each[balls[i]], each[groupIndex(each, balls[i])], this.wedgePrice);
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
    this.nextAlike = layout.nextAlike;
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
      least = Math.min(least, this.costIfLinked(i - 1, p, j, members));
    }
    return least;
  }

  /** Whether a group whose `members` end at ball `i` needs a wedge to go on at `p` and become full. */
  isClosedMiddle(i: number, p: number, members: number): boolean {
    const { countsWedges, runLength } = this.instance;
    return countsWedges && p === i + 1 && members === runLength - 1;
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
    const stretches = [{ from: 0, to: this.instance.balls.length }];
    const groups: SplitGroup[] = [];
    for (const { from, to } of stretches) {
      if (from === to) continue;
      const members = this.firstGroup(from, to);
      members.forEach((ball, at) => stretches.push({ from: ball + 1, to: members[at + 1] ?? to }));
      groups.push({ color: this.instance.balls[from], members });
    }
    return groups;
  }

  /** What the split of `groups` uses. */
  usage(): Amounts {
    const { runLength } = this.instance;
    const usage = this.prices.each.map(() => 0);
    for (const { color, members } of this.groups()) {
      usage[color] += Math.max(0, runLength - members.length);
      usage[groupIndex(usage, color)]++;
      const half = runLength - 1;
      if (
        members.length === 2 * half &&
        this.isClosedMiddle(members[half - 1], members[half], half)
      ) {
        usage[cheapestColor(this.prices)] += runLength;
      }
    }
    return usage;
  }

  /** The cheapest split of `(i, j)` if a group whose `members` end at ball `i` goes on at `p`. */
  private costIfLinked(i: number, p: number, j: number, members: number): number {
    const rest = this.costIfJoined(p, j, members);
    if (!this.isClosedMiddle(i, p, members)) return this.cost(i + 1, p) + rest;
    return Math.min(this.wedgePrice + rest, this.costIfJoined(p, j, members + 1));
  }

  /** The members of the group of ball `i`, in a cheapest split of `[i, j)`. */
  private firstGroup(i: number, j: number): number[] {
    const members = [i];
    // `taken` is the places in the group that are used up: one more than its members without a wedge.
    for (let last = i, taken = 1; taken < 2 * this.instance.runLength - 2; taken++) {
      const cost = this.costIfJoined(last, j, taken - 1);
      let p = this.nextAlike[last];
      while (p < j && this.costIfLinked(last, p, j, taken) !== cost) p = this.nextAlike[p];
      if (p >= j) break;
      if (this.isClosedMiddle(last, p, taken) && this.costIfJoined(p, j, taken + 1) === cost)
        taken++;
      members.push((last = p));
    }
    return members;
  }
}
