import type { Result, Solution, StopReason } from '@puzzles/engine';
import type { Budget } from '@puzzles/engine/solver';
import type { ZumaPosition } from '../input/position';
import { movesInHand, type ZumaMove } from '../rules';
import { greedy } from './greedy';

/** What is known of a position's answer so far. It is passed on to the budget's progress reports. */
export class Bounds {
  /** No solution has fewer moves. */
  lower = 0;
  /** The shortest solution that has been played. */
  best: Solution<ZumaMove> | undefined;

  constructor(
    readonly start: ZumaPosition,
    private readonly budget: Budget,
    private readonly maxDepth: number,
  ) {
    budget.lowerBound = 0;
    budget.upperBound = undefined;
  }

  /** The most moves of a solution that would be an improvement. */
  get wanted(): number {
    return Math.min(movesInHand(this.start), this.maxDepth, (this.best?.cost ?? Infinity) - 1);
  }

  /** Whether such a solution may still exist. */
  get isOpen(): boolean {
    return this.lower <= this.wanted;
  }

  raise(lower: number): void {
    this.lower = Math.max(this.lower, lower);
    this.budget.lowerBound = this.lower;
  }

  offer(moves: ZumaMove[] | undefined): void {
    if (!moves || moves.length > this.wanted) return;
    this.best = { cost: moves.length, moves };
    this.budget.upperBound = moves.length;
  }

  /** The result as things stand. `reason` is why the work ended, in case that left it unproved. */
  result(reason: StopReason): Result<ZumaMove> {
    const { start, lower, budget } = this;
    if (lower > movesInHand(start)) return { status: 'unsolvable', stats: budget.stats() };
    if (this.best?.cost === lower) return { status: 'solved', ...this.best, stats: budget.stats() };

    this.offer(greedy(start)?.moves);
    const { best } = this;
    const stats = budget.stats();
    // With more time there would be other moves, and those of a proved result must not vary with it.
    const isByChance = reason === 'timeLimit' || reason === 'aborted';
    if (best?.cost === lower && !isByChance) return { status: 'solved', ...best, stats };
    return { status: 'stopped', reason, lowerBound: lower, ...(best && { best }), stats };
  }
}
