import type { Limits, SearchOptions } from './options';
import type { AnyArgument } from './problem-argument';
import type { Result, Stats, StopReason } from './result';
import { Meter } from './run/meter';
import { prepare } from './search';

/** One set of limits over all that a solver does: its own bounds and constructions, and searches. */
export interface Budget {
  /** What `onProgress` reports. A search under this budget writes it too. */
  lowerBound: number;
  /** Likewise: the cost of the best solution so far. */
  upperBound: number | undefined;
  /**
   * Accounts for `work` units of about a microsecond each, and returns the reason to stop, if there
   * is one. Cheap enough for an inner loop.
   */
  spend(work?: number): StopReason | undefined;
  /** Accounts for a node of the solver's own, with its successors and the states now held. */
  expand(generated: number, stored: number): StopReason | undefined;
  /** The work and the time so far. */
  stats(): Stats;
  /** Searches under what is left of the limits. The stats include the work done before. */
  search<S, M = S>(
    problem: AnyArgument<S, M>,
    options?: Omit<SearchOptions<S, M>, keyof Limits>,
  ): Result<M>;
}

class SolverMeter extends Meter implements Budget {
  expand(generated: number, stored: number): StopReason | undefined {
    if (this.expanded >= this.maxNodes) return 'maxNodes';
    if (!this.hold(stored)) return 'maxStates';
    this.expanded++;
    this.generated += generated;
    return this.spend(1 + generated);
  }

  search<S, M = S>(
    problem: AnyArgument<S, M>,
    options: Omit<SearchOptions<S, M>, keyof Limits> = {},
  ): Result<M> {
    return prepare(problem, options, this)() as Result<M>;
  }
}

/** Starts the clock. The limits are taken as valid: see {@link checkSolveOptions}. */
export function createBudget(limits: Limits = {}): Budget {
  return new SolverMeter(limits);
}
