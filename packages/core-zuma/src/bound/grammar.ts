/**
 * The ways to build a plan, as rules that divide one task into two smaller ones. The split bound
 * gives each task its first lower bound, and so keeps most rules from ever being made.
 */
import type { Row, Splits } from './splits';

/** What a task is: to clear a stretch, or to finish a group that is open to its left and then do so. */
export interface Task {
  length: number;
  /** The colours of the walls. The left one is the open group's, if there is one. */
  left: number;
  right: number;
  /** The members of the open group so far; 0 if there is none. */
  members: number;
  /** How many it may have, given the gaps between those so far. */
  capacity: number;
  /** Whether its last member is a separator that could take a stand-in. */
  vacant: boolean;
  /** No plan for the task is cheaper. */
  lower: number;
}

/**
 * One way to do a task: `first`, which starts `firstAt` balls in, then `second`, which ends with it.
 *
 * - `member`: `first` is what lies before the next member, which `balls` takes from the hand or not.
 * - `close`: the group is padded with `balls`, and `second` is what follows it.
 * - `standIn`: `first` is the rest of a stand-in, whose first member `balls` takes from the hand or not.
 */
export interface Rule<T> {
  kind: 'member' | 'close' | 'standIn';
  color: number;
  balls: number;
  first: T | undefined;
  firstAt: number;
  second: T | undefined;
}

export interface GrammarOptions {
  splits: Splits;
  /** The hand, by colour. */
  supply: readonly number[];
  /**
   * Whether to allow every plan, which gives a lower bound. Otherwise separators only split pairs
   * and have no stand-ins, which is nearly always enough and gives plans that can be played.
   */
  complete: boolean;
}

export class Grammar<T extends Task> {
  /** The colour of the board's ends. */
  readonly edge: number;
  /** As a right wall: the open group must end where the stretch does. */
  private readonly flush: number;
  private readonly tasks = new Map<number, T>();
  private row!: Row;

  constructor(
    private readonly options: GrammarOptions,
    private readonly adopt: (task: Task) => T,
  ) {
    this.edge = options.supply.length;
    this.flush = this.edge + 1;
  }

  get size(): number {
    return this.tasks.size;
  }

  /** Turns to a board that is not empty, and returns the task of clearing it. */
  root(row: Row): T {
    this.row = row;
    return this.clear(0, row.balls.length, this.edge, this.edge) as T;
  }

  /** The rules that might do `task`, which starts at ball `i`, for at most `limit`. */
  rules(task: Task, i: number, limit: number): Rule<T>[] {
    const rules: Rule<T>[] = [];
    if (task.members === 0) this.openGroup(rules, task, i, limit);
    else this.continueGroup(rules, task, i, limit);
    if (task.vacant) this.addStandIns(rules, task, i, limit);
    return rules;
  }

  /** The last group to vanish differs in colour from both walls. */
  private openGroup(rules: Rule<T>[], task: Task, i: number, limit: number): void {
    const { splits } = this.options;
    const { balls, costs, width } = this.row;
    const { left, right } = task;
    const j = i + task.length;
    const capacity = splits.runLength - 1;
    for (let p = i; p <= j; p++) {
      const room = limit - costs[i * width + p];
      const color = balls[p];
      if (p < j && color !== left && color !== right && splits.joined(this.row, p, j, 0) <= room) {
        const second = this.finish(p + 1, j, color, right, 1, capacity, false);
        rules.push(member(color, 0, this.clear(i, p, left, color), second));
      }
      if (costs[p * width + j] > room || !this.maySeparate(task, i, p)) continue;
      for (let other = 0; other < this.edge; other++) {
        if (other === left || other === right) continue;
        const second = this.afterSeparator(task, i, p, other, capacity, room);
        if (second) rules.push(member(other, 1, this.clear(i, p, left, other), second));
      }
    }
  }

  /**
   * A group of `runLength` or more must vanish when a gap inside it closes, with fewer than
   * `runLength` on each side. So each gap that is not empty, up to that many, raises its capacity.
   */
  private continueGroup(rules: Rule<T>[], task: Task, i: number, limit: number): void {
    const { splits, supply } = this.options;
    const { balls, costs, width } = this.row;
    const { left: color, right, members } = task;
    const j = i + task.length;
    const padding = Math.max(0, splits.runLength - members);
    if (padding <= supply[color] && (right !== this.flush || i === j)) {
      const second = this.clear(i, j, color, right);
      rules.push({ kind: 'close', color, balls: padding, first: undefined, firstAt: 0, second });
    }

    const addMember = (p: number, hasGap: boolean, capacity: number): void => {
      const gapCost = hasGap && p === i ? this.leastGroup() : costs[i * width + p];
      const room = limit - gapCost;
      if (p < j && balls[p] === color && splits.joined(this.row, p, j, members) <= room) {
        const second = this.finish(p + 1, j, color, right, members + 1, capacity, false);
        rules.push(member(color, 0, hasGap ? this.clear(i, p, color, color) : undefined, second));
      }
      const second =
        this.maySeparate(task, i, p) && this.afterSeparator(task, i, p, color, capacity, room);
      if (second)
        rules.push(member(color, 1, hasGap ? this.clear(i, p, color, color) : undefined, second));
    };
    if (members < task.capacity) addMember(i, false, task.capacity);
    const capacity = padding > 0 ? members + splits.runLength - 1 : task.capacity;
    for (let p = i; p <= j && members < capacity; p++) addMember(p, true, capacity);
  }

  private addStandIns(rules: Rule<T>[], task: Task, i: number, limit: number): void {
    const { splits } = this.options;
    const { balls, costs, width } = this.row;
    const { left: color, right, members, capacity } = task;
    const j = i + task.length;
    const saving = splits.prices[color] * Math.min(members, splits.runLength - 1);
    for (let q = i; q <= j; q++) {
      const cost = costs[i * width + q];
      if (cost + costs[q * width + j] - saving > limit) continue;
      const second = this.finish(q, j, color, right, members, capacity, false);
      if (cost + second.lower > limit) continue;
      for (let fromHand = q > i && balls[i] === color ? 0 : 1; fromHand <= 1; fromHand++) {
        const firstAt = 1 - fromHand;
        const first = this.finish(
          i + firstAt,
          q,
          color,
          this.flush,
          1,
          splits.runLength - 1,
          fromHand === 1,
        );
        rules.push({ kind: 'standIn', color, balls: fromHand, first, firstAt, second });
      }
    }
  }

  /** The colours on the two sides of gap `p`, if they are one; else -1. */
  private pairAt(task: Task, i: number, p: number): number {
    const { balls } = this.row;
    const color = p > i ? balls[p - 1] : task.left;
    return color === (p < i + task.length ? balls[p] : task.right) ? color : -1;
  }

  private maySeparate(task: Task, i: number, p: number): boolean {
    return this.options.complete || this.pairAt(task, i, p) >= 0;
  }

  /** What is left of `task` after a separator at gap `p`, if the two might fit in `room`. */
  private afterSeparator(
    task: Task,
    i: number,
    p: number,
    color: number,
    capacity: number,
    room: number,
  ): T | undefined {
    const { splits, supply, complete } = this.options;
    if (supply[color] === 0 || (!complete && this.pairAt(task, i, p) === color)) return undefined;
    const j = i + task.length;
    const members = task.members + 1;
    const price = splits.prices[color];
    // Each member of the open group saves the stretch at most one ball.
    const saving = price * Math.min(members, splits.runLength - 1);
    if (price + this.row.costs[p * this.row.width + j] - saving > room) return undefined;
    const rest = this.finish(p, j, color, task.right, members, capacity, complete);
    return price + rest.lower <= room ? rest : undefined;
  }

  private leastGroup(): number {
    const { prices, runLength } = this.options.splits;
    return runLength * Math.min(...prices);
  }

  /** Nothing is to be done for an empty stretch, unless it must keep two like walls apart. */
  private clear(i: number, j: number, left: number, right: number): T | undefined {
    return i === j && left !== right ? undefined : this.finish(i, j, left, right, 0, 0, false);
  }

  private finish(
    i: number,
    j: number,
    left: number,
    right: number,
    members: number,
    capacity: number,
    vacant: boolean,
  ): T {
    const { row } = this;
    const { splits } = this.options;
    const colors = this.flush + 1;
    const sizes = 2 * splits.runLength - 1;
    const walled = (row.ids[i * row.width + j] * colors + left) * colors + right;
    const key = ((walled * sizes + members) * sizes + capacity) * 2 + Number(vacant);
    let task = this.tasks.get(key);
    if (!task) {
      let lower = i === j ? this.leastGroup() : row.costs[i * row.width + j];
      if (members > 0) lower = splits.continued(row, i, j, left, members);
      task = this.adopt({ length: j - i, left, right, members, capacity, vacant, lower });
      this.tasks.set(key, task);
    }
    return task;
  }
}

function member<T>(color: number, balls: number, first: T | undefined, second: T): Rule<T> {
  return { kind: 'member', color, balls, first, firstAt: 0, second };
}
