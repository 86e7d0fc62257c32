import { InputError, LimitError } from '../errors';
import type { SearchOptions } from '../options';
import type { Outcome, Result, Solution, StopReason } from '../result';
import type { Meter } from './meter';

/** Why an algorithm hands back control: to have the clock read, or to ask for more expansions. */
export type Pause = 'poll' | 'expand';

/**
 * An algorithm at work. It yields `poll` when the meter asks for one and `expand` before it
 * would pass `expandUntil`, and may never be resumed. It returns nothing once no solution cheaper
 * than the best is left, apart from those past `maxDepth`.
 */
export type Walk = Generator<Pause, 'maxStates' | undefined, void>;

export const overflowError = (): InputError =>
  new InputError(
    'the costs along a path add up to more than a number can hold; scale them down, and bar a move with a cost of Infinity',
    'cost',
  );

interface RunOptions<S, M> extends Pick<SearchOptions<S, M>, 'observer' | 'best'> {
  onSolution?: (solution: Solution<M>) => void;
}

const copyOfSolution = <M>({ cost, moves, startIndex }: Solution<M>): Solution<M> => ({
  cost,
  moves: [...moves],
  ...(startIndex !== undefined && { startIndex }),
});

/** What every algorithm shares: the bounds so far, and the verdict that follows from them. */
export class Run<S, M> {
  readonly observer: SearchOptions<S, M>['observer'];
  expandUntil = 0;
  bestCost = Infinity;
  /** No solution that was left unexplored for `maxDepth` costs less than this. */
  cutCost = Infinity;
  /** Whether a path was dropped because its cost passed what a number can hold. */
  hasOverflowed = false;
  private lowerBound = 0;
  private readonly onSolution: RunOptions<S, M>['onSolution'];
  private buildBest: (() => Solution<M>) | undefined;

  constructor(
    readonly meter: Meter,
    { observer, best, onSolution }: RunOptions<S, M> = {},
  ) {
    this.observer = observer;
    if (best) this.found(best.cost, () => copyOfSolution(best));
    this.onSolution = onSolution;
  }

  /** The sum of a finite cost and more. It notes an overflow, which must not pass for a dead end. */
  sum(cost: number, more: number): number {
    const sum = cost + more;
    if (sum === Infinity && more !== Infinity) this.hasOverflowed = true;
    return sum;
  }

  /** The best solution so far, if there is one. */
  best(): Solution<M> | undefined {
    return this.buildBest?.();
  }

  /** Notes a solution; `build` is called only if someone asks for its moves. */
  found(cost: number, build: () => Solution<M>): void {
    if (cost >= this.bestCost) return;
    this.bestCost = this.meter.upperBound = cost;
    this.buildBest = build;
    this.onSolution?.(build());
  }

  /** Notes that whatever is still to be explored costs `bound` or more. */
  reached(bound: number): void {
    const proved = Math.min(bound, this.cutCost, this.bestCost);
    if (proved > this.lowerBound) this.lowerBound = this.meter.lowerBound = proved;
  }

  /** Notes that a path was dropped for `maxDepth`, and a lower bound on where it leads. */
  cut(estimate: number): void {
    this.cutCost = Math.min(this.cutCost, estimate);
  }

  /** The result, given the limit that ended the walk, if one did. */
  finish(reason: StopReason | undefined): Result<M> {
    return { ...this.outcome(reason), stats: this.meter.stats() };
  }

  /** The error for a caller that has no use for a part of the answer. */
  limitError(reason: StopReason): LimitError {
    const { meter } = this;
    return new LimitError({
      status: 'stopped',
      reason,
      lowerBound: meter.lowerBound,
      stats: meter.stats(),
    });
  }

  private outcome(reason: StopReason | undefined): Outcome<M> {
    const lowerBound = reason ? this.lowerBound : Math.max(this.lowerBound, this.cutCost);
    const best = this.best();
    if (best && best.cost <= lowerBound) return { status: 'solved', ...best };
    if (lowerBound === Infinity) {
      if (this.hasOverflowed) throw overflowError();
      return { status: 'unsolvable' };
    }
    return { status: 'stopped', reason: reason ?? 'maxDepth', lowerBound, ...(best && { best }) };
  }
}
