/** The work that a search has done. */
export interface Stats {
  /** States whose moves were listed. */
  expanded: number;
  /** Moves applied. */
  generated: number;
  /** The most states held at once. */
  stored: number;
  /** Time spent searching; pauses between steps do not count. */
  elapsedMs: number;
}

/** Moves that reach a goal, and what they cost. */
export interface Solution<M> {
  /** The sum of the moves' costs. */
  cost: number;
  /** From the start, in order. */
  moves: M[];
  /** Which of the problem's `starts` the moves begin at. Absent if it has a single `start`. */
  startIndex?: number;
}

/** The limit that stopped a search. */
export type StopReason = 'timeLimit' | 'maxNodes' | 'maxDepth' | 'maxStates' | 'aborted';

/** A search that a limit ended: the minimum, if there is one, is `lowerBound` or more. */
export interface Stopped<M> {
  status: 'stopped';
  reason: StopReason;
  lowerBound: number;
  /** The cheapest solution found, if any. */
  best?: Solution<M>;
}

/** How a search ended. `solved` is the proved minimum, and `unsolvable` is proved too. */
export type Outcome<M> =
  ({ status: 'solved' } & Solution<M>) | { status: 'unsolvable' } | Stopped<M>;

/** How a search ended, and the work that it took. */
export type Result<M> = Outcome<M> & { stats: Stats };

/** A running search, as `onProgress` sees it. */
export interface Progress extends Stats {
  /** No solution costs less. Under `maximize`, the best reward so far, or `-Infinity`. */
  lowerBound: number;
  /** The cost of the best solution so far, if any. Under `maximize`, a reward that no path passes. */
  upperBound?: number;
}
