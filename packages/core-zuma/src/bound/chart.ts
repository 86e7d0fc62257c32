/**
 * The interval DP over the grammar's tasks, filled from the top and only as far as a limit on the
 * price asks for. For the colours that it tracks, it keeps every way to spend them that no other
 * way beats.
 */
import { Grammar, type GrammarOptions, type Rule, type Task } from './grammar';
import { haltOn, type Account } from './halt';
import type { Row } from './splits';

/** One way to do a task. */
export interface Way {
  price: number;
  /** The balls that it takes from the hand: all of them, then those of each tracked colour. */
  used: readonly number[];
  rule: Rule<unknown> | undefined;
  first: Way | undefined;
  second: Way | undefined;
}

interface Cell extends Task {
  /** `ways` lacks none that costs this or less. */
  explored: number;
  ways: readonly Way[];
}

/** A cell being filled. */
interface Frame {
  cell: Cell;
  at: number;
  asked: number;
  /** Falls below `asked` once a way is found that beats all dearer ones. */
  limit: number;
  rules: Rule<Cell>[];
  next: number;
  ways: Way[];
}

const NO_WAYS: readonly Way[] = [];

export class Chart {
  private readonly grammar: Grammar<Cell>;
  /** Stands in for the half of a rule that has nothing to do. */
  private readonly nothing: Pick<Cell, 'lower' | 'ways'>;
  private readonly sum: number[];
  /** Whether every ball in the hand costs 1, so that a dearer way takes more balls. */
  private readonly isPriceCount: boolean;

  constructor(
    private readonly options: GrammarOptions,
    private readonly tracked: readonly number[],
    private readonly budget: Account,
  ) {
    this.grammar = new Grammar(
      options,
      ({ length, left, right, members, capacity, vacant, lower }) => ({
        length,
        left,
        right,
        members,
        capacity,
        vacant,
        lower,
        explored: -1,
        ways: NO_WAYS,
      }),
    );
    this.isPriceCount = options.splits.prices.every(
      (price, color) => price === 1 || options.supply[color] === 0,
    );
    this.sum = [0, ...tracked.map(() => 0)];
    const way = {
      price: 0,
      used: [...this.sum],
      rule: undefined,
      first: undefined,
      second: undefined,
    };
    this.nothing = { lower: 0, ways: [way] };
  }

  get size(): number {
    return this.grammar.size;
  }

  /** The ways to clear a board that is not empty: all up to the price `limit`, and maybe more. */
  ways(row: Row, limit: number): readonly Way[] {
    const root = this.grammar.root(row);
    if (root.lower > limit || root.explored >= limit) return root.ways;
    // Plans nest as deep as the board is long, so the stack is kept by hand.
    const stack = [this.open(root, 0, limit)];
    while (stack.length > 0) {
      const inner = this.advance(stack[stack.length - 1]);
      if (inner) stack.push(inner);
      else stack.pop();
    }
    return root.ways;
  }

  private open(cell: Cell, at: number, limit: number): Frame {
    const rules = this.grammar.rules(cell, at, limit);
    haltOn(this.budget.expand(rules.length, this.size));
    rules.sort((a, b) => this.estimate(a) - this.estimate(b));
    return { cell, at, asked: limit, limit, rules, next: 0, ways: [...cell.ways] };
  }

  private estimate({ color, balls, first, second }: Rule<Cell>): number {
    return balls * this.options.splits.prices[color] + (first?.lower ?? 0) + (second?.lower ?? 0);
  }

  /** Goes through a frame's rules, until one needs a cell to be filled first. */
  private advance(frame: Frame): Frame | undefined {
    const { cell, at, rules } = frame;
    for (; frame.next < rules.length && cell.lower <= frame.limit; frame.next++) {
      const rule = rules[frame.next];
      const { first, second } = rule;
      const slack = frame.limit - this.estimate(rule);
      if (slack < 0) continue;
      if (first && first.explored < first.lower + slack) {
        return this.open(first, at + rule.firstAt, first.lower + slack);
      }
      if (second && second.explored < second.lower + slack) {
        return this.open(second, at + cell.length - second.length, second.lower + slack);
      }
      this.combine(frame, rule);
    }
    cell.ways = frame.ways;
    cell.explored = frame.limit < frame.asked ? Infinity : frame.asked;
    cell.lower = frame.ways.reduce((least, { price }) => Math.min(least, price), frame.asked + 1);
    return undefined;
  }

  private combine(frame: Frame, rule: Rule<Cell>): void {
    const firsts = (rule.first ?? this.nothing).ways;
    const seconds = (rule.second ?? this.nothing).ways;
    const own = rule.balls * this.options.splits.prices[rule.color];
    for (const first of firsts) {
      for (const second of seconds) {
        const price = own + first.price + second.price;
        if (price > frame.limit || !this.addUp(rule, first, second)) continue;
        const { sum } = this;
        if (frame.ways.some((way) => way.price <= price && isWithin(way.used, sum))) continue;
        const used = sum.slice();
        frame.ways = frame.ways.filter((way) => price > way.price || !isWithin(used, way.used));
        frame.ways.push({ price, used, rule, first, second });
        if (this.isPriceCount && used.every((count, index) => index === 0 || count === 0)) {
          frame.limit = price - 1;
        }
      }
      if (seconds.length > 1) haltOn(this.budget.spend((seconds.length * frame.ways.length) >> 6));
    }
  }

  /** Puts the balls that a rule and its two ways take into `sum`. False if the hand lacks them. */
  private addUp({ color, balls }: Rule<Cell>, first: Way, second: Way): boolean {
    const { sum, tracked } = this;
    sum[0] = balls + first.used[0] + second.used[0];
    for (let index = 1; index < sum.length; index++) {
      const trackedColor = tracked[index - 1];
      sum[index] = first.used[index] + second.used[index] + (trackedColor === color ? balls : 0);
      if (sum[index] > this.options.supply[trackedColor]) return false;
    }
    return true;
  }
}

function isWithin(counts: readonly number[], limits: readonly number[]): boolean {
  for (let index = 0; index < counts.length; index++)
    if (counts[index] > limits[index]) return false;
  return true;
}
