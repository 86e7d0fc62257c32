/**
 * The split bound. Any solution splits the board into one-colour groups that do not cross, each of
 * at most `2 * runLength - 2` balls, and a group short of `runLength` takes the rest from the hand.
 * An interval DP finds the cheapest split of every stretch. See docs/zuma.md.
 */
import { haltOn, type Account } from '../halt';
import { Substrings } from './substrings';

/** A board with the cheapest split of each stretch. Stretch `[i, j)` is at `i * width + j`. */
export interface Row {
  balls: Uint8Array;
  width: number;
  ids: Int32Array;
  costs: Int32Array;
  /** That of the whole board. */
  cost: number;
}

/** Splits of the stretches of any number of boards. No stretch is worked out twice. */
export class Splits {
  private readonly substrings = new Substrings();
  private readonly largestGroup: number;
  /** At `id * largestGroup + t`: the cheapest split if the first ball has `t` of its group before it. */
  private values = new Int32Array(0);

  /** @param prices What a ball from the hand costs, by colour. */
  constructor(
    readonly runLength: number,
    readonly prices: readonly number[],
    private readonly budget: Account,
  ) {
    this.largestGroup = 2 * runLength - 2;
  }

  get size(): number {
    return this.substrings.size;
  }

  measure(balls: Uint8Array): Row {
    const { substrings, largestGroup } = this;
    const width = balls.length + 1;
    const row = {
      balls,
      width,
      ids: new Int32Array(width * width),
      costs: new Int32Array(width * width),
      cost: 0,
    };
    this.reserve((width * balls.length) / 2);
    const nextAlike = new Int32Array(balls.length);
    for (let i = 0; i < balls.length; i++) {
      const next = balls.indexOf(balls[i], i + 1);
      nextAlike[i] = next < 0 ? width : next;
    }
    // The values of the stretches that end at j, side by side for the inner loop.
    const column = new Int32Array(balls.length * largestGroup);
    const { values } = this;

    for (let j = 1; j < width; j++) {
      let work = j;
      for (let i = j - 1; i >= 0; i--) {
        const known = substrings.size;
        const id = substrings.extend(row.ids[i * width + j - 1], balls[j - 1]);
        const here = i * largestGroup;
        if (id === known) {
          work += this.fill(row, nextAlike, column, i, j);
          for (let t = 0; t < largestGroup; t++) values[id * largestGroup + t] = column[here + t];
        } else {
          for (let t = 0; t < largestGroup; t++) column[here + t] = values[id * largestGroup + t];
        }
        row.ids[i * width + j] = id;
        row.costs[i * width + j] = column[here];
      }
      haltOn(this.budget.spend(work >> 7));
    }
    row.cost = row.costs[balls.length];
    return row;
  }

  /** The cheapest split of `[i, j)` if ball `i` joins a group that has `members` already. */
  joined(row: Row, i: number, j: number, members: number): number {
    return this.values[row.ids[i * row.width + j] * this.largestGroup + members];
  }

  /** The cheapest split of `[i, j)` if a group with `members` lies open to its left. */
  continued(row: Row, i: number, j: number, color: number, members: number): number {
    let least = this.padding(color, members) + row.costs[i * row.width + j];
    for (let p = i; p < j && members < this.largestGroup; p++) {
      if (row.balls[p] !== color) continue;
      least = Math.min(least, row.costs[i * row.width + p] + this.joined(row, p, j, members));
    }
    return least;
  }

  /** The balls that one cheapest split of the whole row takes from the hand, by colour. */
  usage(row: Row): number[] {
    const { balls, costs, width } = row;
    const usage = this.prices.map(() => 0);
    const stack = [{ i: 0, j: balls.length, members: 0 }];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { i, j } = next;
      if (i === j) continue;
      const members = next.members + 1;
      const cost = this.joined(row, i, j, next.members);
      let p = j;
      if (cost === this.padding(balls[i], members) + costs[(i + 1) * width + j]) {
        usage[balls[i]] += Math.max(0, this.runLength - members);
      } else {
        do p--;
        while (
          balls[p] !== balls[i] ||
          cost !== costs[(i + 1) * width + p] + this.joined(row, p, j, members)
        );
      }
      stack.push({ i: i + 1, j: p, members: 0 }, { i: p, j, members });
    }
    return usage;
  }

  /** The price of filling up a group of `members`. */
  private padding(color: number, members: number): number {
    return this.prices[color] * Math.max(0, this.runLength - members);
  }

  /** Ball `i` ends its group, or the group goes on at ball `p`. Returns the work done. */
  private fill(row: Row, nextAlike: Int32Array, column: Int32Array, i: number, j: number): number {
    const { largestGroup } = this;
    const { costs } = row;
    const here = i * largestGroup;
    const inner = (i + 1) * row.width;
    let work = 0;
    for (let t = 0; t < largestGroup; t++) {
      column[here + t] = this.padding(row.balls[i], t + 1) + costs[inner + j];
    }
    for (let p = nextAlike[i]; p < j; p = nextAlike[p]) {
      const between = costs[inner + p];
      const there = p * largestGroup + 1;
      for (let t = 0; t < largestGroup - 1; t++) {
        const cost = between + column[there + t];
        if (cost < column[here + t]) column[here + t] = cost;
      }
      work += largestGroup;
    }
    return work;
  }

  private reserve(count: number): void {
    this.substrings.reserve(count);
    const length = (this.size + count) * this.largestGroup;
    if (length <= this.values.length) return;
    const values = new Int32Array(Math.max(length, 2 * this.values.length));
    values.set(this.values);
    this.values = values;
  }
}
