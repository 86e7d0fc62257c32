import type { Row, Splits } from '../splits/splits';

/** To clear a stretch between two walls; or first to finish a group that is open to its left. */
export interface Task {
  readonly length: number;
  /** The colours of the walls. The left one is the open group's, if there is one. */
  readonly left: number;
  readonly right: number;
  /** The members of the open group so far; 0 if there is none. */
  readonly members: number;
  /** How many it may have, given the gaps between those so far. */
  readonly capacity: number;
  /** Whether its last member is a separator that could take a stand-in. */
  readonly vacant: boolean;
  /** No way to do it is cheaper. The split bound at first; the chart raises it. */
  lower: number;
  /** `ways` lacks none that costs this or less. */
  explored: number;
  ways: readonly Way[];
}

/**
 * Divides a task in two: `first`, which starts `firstAt` balls in, and `second`, which ends with it.
 *
 * - `member`: `first` lies before the next member, which `balls` takes from the hand or not.
 * - `close`: the group is padded with `balls`, and `second` follows it.
 * - `standIn`: `first` finishes a stand-in, whose first member `balls` takes from the hand or not.
 */
export interface Rule {
  kind: 'member' | 'close' | 'standIn';
  color: number;
  balls: number;
  first: Task | undefined;
  firstAt: number;
  second: Task | undefined;
}

/** A rule, and a way for each of its tasks. */
export interface Way {
  price: number;
  /** The balls that it takes from the hand: all of them, then those of each tracked colour. */
  used: readonly number[];
  rule: Rule | undefined;
  first: Way | undefined;
  second: Way | undefined;
}

/** Lists the rules that might do `task`, which starts at ball `at`, for at most `limit`. */
export type Grammar = (tasks: Tasks, task: Task, at: number, limit: number) => Rule[];

export function member(color: number, balls: number, first: Task | undefined, second: Task): Rule {
  return { kind: 'member', color, balls, first, firstAt: 0, second };
}

export function close(color: number, balls: number, second: Task | undefined): Rule {
  return { kind: 'close', color, balls, first: undefined, firstAt: 0, second };
}

/** The moves that a way stands for. */
export const movesOf = (way: Way): number => way.used[0];

const NO_WAYS: readonly Way[] = [];

/** The tasks met so far. They go by a stretch's colours and not its place, so boards share them. */
export class Tasks {
  /** The colour of the board's ends. */
  readonly edge: number;
  /** As a right wall: the open group must end where the stretch does. */
  readonly flush: number;
  /** The price of a group that is all from the hand. */
  readonly leastGroup: number;
  private readonly known = new Map<number, Task>();

  /**
   * @param supply The hand, by colour.
   * @param row The board that places refer to.
   */
  constructor(
    readonly splits: Splits,
    readonly supply: readonly number[],
    public row: Row,
  ) {
    this.edge = supply.length;
    this.flush = this.edge + 1;
    this.leastGroup = splits.runLength * Math.min(...splits.prices);
  }

  get size(): number {
    return this.known.size;
  }

  /** The cheapest split of `[i, j)`. */
  cost(i: number, j: number): number {
    return this.row.costs[i * this.row.width + j];
  }

  /** Nothing is to be done for an empty stretch, unless it must keep two like balls apart. */
  clear(i: number, j: number, left: number, right: number): Task | undefined {
    if (i === j && (left !== right || left === this.edge)) return undefined;
    return this.finish(i, j, left, right, 0, 0);
  }

  finish(
    i: number,
    j: number,
    left: number,
    right: number,
    members: number,
    capacity: number,
    vacant = false,
  ): Task {
    const { row, splits } = this;
    const colors = this.flush + 1;
    const sizes = 2 * splits.runLength - 1;
    const walled = (row.ids[i * row.width + j] * colors + left) * colors + right;
    const key = ((walled * sizes + members) * sizes + capacity) * 2 + Number(vacant);
    let task = this.known.get(key);
    if (!task) {
      let lower = i === j ? this.leastGroup : this.cost(i, j);
      if (members > 0) lower = splits.continued(row, i, j, left, members);
      task = {
        length: j - i,
        left,
        right,
        members,
        capacity,
        vacant,
        lower,
        explored: -1,
        ways: NO_WAYS,
      };
      this.known.set(key, task);
    }
    return task;
  }
}
