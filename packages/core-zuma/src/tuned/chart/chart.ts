/**
 * The interval DP over a grammar's tasks, filled from the top and only as far as a limit on the
 * price asks for. For the colours that it tracks, it keeps the Pareto set of ways to spend them.
 */
import { haltOn, type Account } from '../halt';
import type { Row } from '../splits/splits';
import type { Grammar, Rule, Task, Tasks, Way } from './tasks';

/** A task whose ways are being found. */
interface Frame {
  task: Task;
  at: number;
  asked: number;
  /** Falls below `asked` once a way is found that beats all dearer ones. */
  limit: number;
  rules: Rule[];
  next: number;
  ways: Way[];
}

/** Keeps the tasks within one `Map`, however far `maxStates` is raised. */
const MAX_TASKS = 16_000_000;

function isWithin(counts: readonly number[], limits: readonly number[]): boolean {
  for (let index = 0; index < counts.length; index++)
    if (counts[index] > limits[index]) return false;
  return true;
}

export class Chart {
  /** The one way to do the half of a rule that has no task. */
  private readonly idle: readonly Way[];
  private readonly sum: number[];
  /** Whether every ball in the hand costs 1, so that a dearer way takes more balls. */
  private readonly isPriceCount: boolean;

  constructor(
    private readonly grammar: Grammar,
    readonly tasks: Tasks,
    private readonly tracked: readonly number[],
    private readonly budget: Account,
  ) {
    this.isPriceCount = tasks.splits.prices.every(
      (price, color) => price === 1 || tasks.supply[color] === 0,
    );
    this.sum = [0, ...tracked.map(() => 0)];
    this.idle = [
      { price: 0, used: [...this.sum], rule: undefined, first: undefined, second: undefined },
    ];
  }

  /** The ways to clear a board that is not empty: all up to the price `limit`, and maybe more. */
  ways(row: Row, limit: number): readonly Way[] {
    const { tasks } = this;
    tasks.row = row;
    const root = tasks.finish(0, row.balls.length, tasks.edge, tasks.edge, 0, 0);
    if (root.lower > limit || root.explored >= limit) return root.ways;
    // Tasks nest as deep as the board is long, so the stack is kept by hand.
    const stack = [this.open(root, 0, limit)];
    while (stack.length > 0) {
      const inner = this.advance(stack[stack.length - 1]);
      if (inner) stack.push(inner);
      else stack.pop();
    }
    return root.ways;
  }

  private open(task: Task, at: number, limit: number): Frame {
    const { tasks } = this;
    const rules = this.grammar(tasks, task, at, limit);
    haltOn(tasks.size > MAX_TASKS ? 'maxStates' : this.budget.expand(rules.length, tasks.size));
    if (rules.length > 1) rules.sort((a, b) => this.estimate(a) - this.estimate(b));
    return { task, at, asked: limit, limit, rules, next: 0, ways: task.ways.slice() };
  }

  private estimate({ color, balls, first, second }: Rule): number {
    return balls * this.tasks.splits.prices[color] + (first?.lower ?? 0) + (second?.lower ?? 0);
  }

  /**
   * Goes through a frame's rules, until one needs another task's ways first. A task can come to
   * need itself only across a ball from the hand, and so under a lower limit.
   */
  private advance(frame: Frame): Frame | undefined {
    const { task, at, rules } = frame;
    for (; frame.next < rules.length && task.lower <= frame.limit; frame.next++) {
      const rule = rules[frame.next];
      const { first, second } = rule;
      const slack = frame.limit - this.estimate(rule);
      if (slack < 0) continue;
      if (first && first.explored < first.lower + slack) {
        return this.open(first, at + rule.firstAt, first.lower + slack);
      }
      if (second && second.explored < second.lower + slack) {
        return this.open(second, at + task.length - second.length, second.lower + slack);
      }
      this.combine(frame, rule);
    }
    task.ways = frame.ways;
    task.explored = frame.limit < frame.asked ? Infinity : frame.asked;
    task.lower = frame.ways.reduce((least, { price }) => Math.min(least, price), frame.asked + 1);
    return undefined;
  }

  private combine(frame: Frame, rule: Rule): void {
    const seconds = rule.second?.ways ?? this.idle;
    const own = rule.balls * this.tasks.splits.prices[rule.color];
    for (const first of rule.first?.ways ?? this.idle) {
      for (const second of seconds) {
        const price = own + first.price + second.price;
        if (
          price <= frame.limit &&
          this.addUp(rule, first, second) &&
          !this.isBeaten(frame, price)
        ) {
          this.keep(frame, { price, used: this.sum.slice(), rule, first, second });
        }
      }
      if (seconds.length > 1) haltOn(this.budget.spend((seconds.length * frame.ways.length) >> 6));
    }
  }

  /** Puts the balls that a rule and its two ways take into `sum`. False if the hand lacks them. */
  private addUp({ color, balls }: Rule, first: Way, second: Way): boolean {
    const { sum, tracked } = this;
    sum[0] = balls + first.used[0] + second.used[0];
    for (let index = 1; index < sum.length; index++) {
      const trackedColor = tracked[index - 1];
      sum[index] = first.used[index] + second.used[index] + (trackedColor === color ? balls : 0);
      if (sum[index] > this.tasks.supply[trackedColor]) return false;
    }
    return true;
  }

  private isBeaten(frame: Frame, price: number): boolean {
    for (const way of frame.ways)
      if (way.price <= price && isWithin(way.used, this.sum)) return true;
    return false;
  }

  private keep(frame: Frame, way: Way): void {
    const { price, used } = way;
    frame.ways = frame.ways.filter((other) => other.price < price || !isWithin(used, other.used));
    frame.ways.push(way);
    if (this.isPriceCount && used.every((count, index) => index === 0 || count === 0)) {
      frame.limit = price - 1;
    }
  }
}
