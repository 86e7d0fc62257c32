/**
 * The chart: an interval DP that is filled from the top, and only as far as a limit on the price
 * asks for. It is memoised branch and bound. A rule is skipped when the lower bounds of its tasks
 * exceed the limit, and a task that fails under a limit remembers that as its new lower bound.
 */
import { haltOn } from '@puzzles/engine/solver';
import { priceOf } from '../hand/prices';
import type { Meter } from '../instance';
import type { PlanKind } from '../plans/plan';
import { planRules } from '../plans/rules';
import type { Rule, Task, Tasks } from './tasks';
import { treeOf, type Tree } from './tree';

/** A task that is being worked on. Tasks nest as deep as the board is long, too deep to recurse. */
interface Frame {
  task: Task;
  rules: Rule[];
  next: number;
  best: Tree | undefined;
  /** Only a tree of this price or less is of use. It falls to one below the price of `best`. */
  limit: number;
}

/** Keeps the tasks within one `Map`, however far `maxStates` is raised. */
const MAX_TASKS = 16_000_000;

export class Chart {
  constructor(
    readonly tasks: Tasks,
    private readonly kind: PlanKind,
    private readonly meter: Meter,
  ) {}

  /** A cheapest tree for `task`, if its price is at most `limit`. That price is `task.lower`. */
  cheapest(task: Task, limit: number): Tree | undefined {
    if (!task.tree && task.lower <= limit) {
      const stack = [this.enter(task, limit)];
      while (stack.length > 0) {
        const frame = stack[stack.length - 1];
        const inner = this.advance(frame);
        if (inner) {
          stack.push(inner);
        } else {
          leave(frame);
          stack.pop();
        }
      }
    }
    return task.lower <= limit ? task.tree : undefined;
  }

  /** The rules for `task` that may cost at most `limit`, the most promising first. */
  rulesFor(task: Task, limit: number): Rule[] {
    const { tasks } = this;
    const rules = planRules(tasks, task, limit, this.kind);
    haltOn(tasks.size > MAX_TASKS ? 'maxStates' : this.meter.expand(rules.length, tasks.size));
    // An insertion sort: the lists are short, and equal rules must keep their order.
    for (let sorted = 1; sorted < rules.length; sorted++) {
      const rule = rules[sorted];
      const lower = this.lowerOf(rule);
      let at = sorted;
      for (; at > 0 && this.lowerOf(rules[at - 1]) > lower; at--) rules[at] = rules[at - 1];
      rules[at] = rule;
    }
    return rules;
  }

  /** No tree that starts with this rule is cheaper. It is exact once both tasks have their trees. */
  lowerOf(rule: Rule): number {
    const { first, second } = rule;
    return priceOf(rule, this.tasks.table.prices) + (first?.lower ?? 0) + (second?.lower ?? 0);
  }

  private enter(task: Task, limit: number): Frame {
    return { task, rules: this.rulesFor(task, limit), next: 0, best: undefined, limit };
  }

  /**
   * Goes through a frame's rules, until one needs another task done first. A task can come to need
   * itself only across a ball from the hand, and so under a lower limit, which must end.
   */
  private advance(frame: Frame): Frame | undefined {
    const { task, rules } = frame;
    for (; frame.next < rules.length && task.lower <= frame.limit; frame.next++) {
      const rule = rules[frame.next];
      const { first, second } = rule;
      const lower = this.lowerOf(rule);
      const slack = frame.limit - lower;
      if (slack < 0) continue;
      if (first && !first.tree) return this.enter(first, first.lower + slack);
      if (second && !second.tree) return this.enter(second, second.lower + slack);
      frame.best = treeOf(rule, first?.tree, second?.tree);
      frame.limit = lower - 1;
    }
    return undefined;
  }
}

/** Nothing within the frame's limit is left, so `best`, if there is one, is a cheapest tree. */
function leave({ task, best, limit }: Frame): void {
  task.lower = Math.max(task.lower, limit + 1);
  task.tree ??= best;
}
