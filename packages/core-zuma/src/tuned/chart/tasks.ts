import { wedgePriceOf } from '../hand/prices';
import type { SplitTable } from '../splits/table';
import type { Stretches } from './stretches';
import type { Choice, Tree } from './tree';

/** In place of a wall's colour: an end of the board, or no wall at all. */
export const NO_WALL = -1;
/** In place of the right wall's colour: the open group is a stand-in, and ends with the stretch. */
export const STAND_IN_END = -2;

/**
 * A subproblem: to clear a stretch between two walls. If `members` is above 0, the left wall is the
 * latest member of a group that is still open, and that group is to be finished first.
 */
export interface Task {
  readonly stretch: number;
  readonly length: number;
  /** The colours of the walls. */
  readonly left: number;
  readonly right: number;
  /** These three describe the open group, as in {@link OpenGroup}. */
  readonly members: number;
  readonly capacity: number;
  readonly allowsStandIn: boolean;
  /** No tree for it is cheaper. This is the split bound at first, and the chart raises it. */
  lower: number;
  /** A cheapest tree, once one is known. Its price is then `lower`. */
  tree: Tree | undefined;
}

/** A group whose members are still being chosen, from left to right. */
export interface OpenGroup {
  color: number;
  /** How many it has so far. */
  members: number;
  /** How many it may have, given the gaps between those so far. */
  capacity: number;
  /** Whether the latest is a separator that may still get a stand-in. */
  allowsStandIn: boolean;
}

/** A choice whose parts are tasks. */
export interface Rule extends Choice {
  first: Task | undefined;
  second: Task | undefined;
}

export function member(color: number, balls: number, first: Task | undefined, second: Task): Rule {
  return { kind: 'member', color, balls, first, second };
}

export function close(color: number, balls: number, second: Task | undefined): Rule {
  return { kind: 'close', color, balls, first: undefined, second };
}

/** The tasks met so far, under one list of prices. Places refer to the board of `table`. */
export class Tasks {
  /** The most that the hand holds of each colour, on any board that these tasks are used for. */
  readonly supply: readonly number[];
  readonly wedgePrice: number;
  private readonly known = new Map<number, Task>();

  constructor(
    public table: SplitTable,
    private readonly stretches: Stretches,
    supply: readonly number[],
  ) {
    this.supply = supply;
    this.wedgePrice = wedgePriceOf(table.prices, table.instance.runLength);
  }

  get size(): number {
    return this.known.size;
  }

  /** To clear the whole board, which is not empty. */
  root(): Task {
    return this.finish(0, this.table.instance.balls.length, NO_WALL, noGroup(NO_WALL));
  }

  startOf(task: Task): number {
    return this.stretches.startOf(task.stretch);
  }

  /** To clear `[i, j)`. An empty stretch is no task, unless it must keep like walls apart. */
  clear(i: number, j: number, left: number, right: number): Task | undefined {
    if (i === j && (left !== right || left === NO_WALL)) return undefined;
    return this.finish(i, j, right, noGroup(left));
  }

  /** To finish `group` in `[i, j)`, and clear the rest of that stretch. */
  finish(i: number, j: number, right: number, group: OpenGroup): Task {
    const { color: left, members, capacity, allowsStandIn } = group;
    const stretch = this.stretches.numberOf(i, j);
    const walls = this.supply.length - STAND_IN_END;
    const sizes = 2 * this.table.instance.runLength - 1;
    const walled = (stretch * walls + left - STAND_IN_END) * walls + right - STAND_IN_END;
    const key = ((walled * sizes + members) * sizes + capacity) * 2 + (allowsStandIn ? 1 : 0);
    let task = this.known.get(key);
    if (!task) {
      const lower = this.splitBound(i, j, group);
      const length = j - i;
      task = {
        stretch,
        length,
        left,
        right,
        members,
        capacity,
        allowsStandIn,
        lower,
        tree: undefined,
      };
      this.known.set(key, task);
    }
    return task;
  }

  private splitBound(i: number, j: number, { color, members }: OpenGroup): number {
    const { table } = this;
    if (members === 0) return i === j ? this.wedgePrice : table.cost(i, j);
    return table.costIfOpen(i, j, color, members);
  }
}

function noGroup(wall: number): OpenGroup {
  return { color: wall, members: 0, capacity: 0, allowsStandIn: false };
}
