/** What identifies a state. Safe integers are the fastest and smallest. */
export type Key = string | number | bigint;

/** What the two forms of a problem share. */
export interface StateSpace<S, M> {
  /** The first state. */
  start: S;
  /** The moves that are legal in `state`, in the order to try them. May be lazy. */
  moves(state: S): Iterable<M>;
  /** Whether a solution ends at `state`. */
  isGoal(state: S): boolean;
  /** Equal exactly for equal states. Default: the state, which must then be a primitive. */
  key?(state: S): Key;
  /** The price of playing `move` in `state`: 0 or more, and `Infinity` bars it. Default: 1. */
  cost?(state: S, move: M): number;
  /**
   * A lower bound on the cost from `state` to a goal. It need not be consistent. `Infinity` marks a
   * dead end.
   */
  heuristic?(state: S): number;
}

/** A state space that is generated as the search goes. */
export interface Problem<S, M> extends StateSpace<S, M> {
  /** The state after `move`. Must leave `state` as it is. */
  apply(state: S, move: M): S;
}

/**
 * A problem with one mutable state, for `dfs`, `iddfs` and `idastar`. The search changes `start` as
 * it goes and restores it when it ends. It goes on reading what `moves` returned after deeper calls
 * of `moves`, so that must not be a buffer that those overwrite.
 */
export interface InPlaceProblem<S, M> extends StateSpace<S, M> {
  /** Plays `move` by changing `state`. */
  apply(state: S, move: M): void;
  /** Takes back `move`, the last one applied. */
  undo(state: S, move: M): void;
}

/** A unit-cost problem that can also be walked back from its goals. */
export interface ReversibleProblem<S, M> extends Pick<
  Problem<S, M>,
  'start' | 'moves' | 'apply' | 'key'
> {
  /** Every goal state. */
  goals: Iterable<S>;
  /** Every state from which one move leads to `state`. */
  predecessors(state: S): Iterable<S>;
}

export function isInPlace<S, M>(
  problem: Problem<S, M> | InPlaceProblem<S, M>,
): problem is InPlaceProblem<S, M> {
  return (problem as Partial<InPlaceProblem<S, M>>).undo !== undefined;
}
