/** What identifies a state. Safe integers are the fastest and smallest. */
export type Key = string | number | bigint;

/** Any value. Unlike `unknown`, it leaves a function beside it in a union its parameters' types. */
type OwnMember = object | string | number | bigint | boolean | symbol | null;

/** What {@link Problem} and {@link InPlaceProblem} share. */
export interface StateSpace<S, M> {
  /** The first state. */
  start: S;
  /** The moves that are legal in `state`, in the order to try them. May be lazy. */
  moves(state: S): Iterable<M>;
  /** Whether a solution ends at `state`. */
  isGoal(state: S): boolean;
  /**
   * Equal exactly for equal states. Default: the state itself. Arrays, typed arrays and plain
   * objects, nested or not, are then compared by value.
   */
  key?(state: S): Key;
  /**
   * Declares that every key is a whole number, 0 or more and below this one. The search then looks
   * keys up in a plain array, which is faster than hashing them. Anything but a number is taken for
   * a member of the problem's own, and ignored.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- It takes all, yet reads as a number.
  keyRange?: any;
  /** The price of playing `move` in `state`: 0 or more, and `Infinity` bars it. Default: 1. */
  cost?(state: S, move: M): number;
  /**
   * A lower bound on the cost from `state` to a goal. It need not be consistent. `Infinity` marks a
   * dead end.
   */
  heuristic?(state: S): number;
  /**
   * Whether `move`, played straight after `last`, leads back to the state before `last`. The search
   * may then skip it, which is safe with every algorithm and memo. Only `true` says so. Anything but
   * such a function is taken for a member of the problem's own, and ignored.
   */
  undoes?: ((move: M, last: M) => boolean) | OwnMember;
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

/** A problem that works out each next state together with its cost. A move is the next state. */
export interface SuccessorProblem<S> extends Pick<
  StateSpace<S, S>,
  'start' | 'isGoal' | 'key' | 'keyRange' | 'heuristic'
> {
  /** The states one move away, each with the cost of that move, in the order to try them. */
  successors(state: S): Iterable<readonly [next: S, cost: number]>;
  /** Whether `next` equals `previous`, the state before the last move. It may then be skipped. */
  undoes?(next: S, previous: S): boolean;
}

/** The problem `P`, with several starts or with one. A solution may begin at any of them. */
export type WithStarts<P, S> =
  | P
  | (Omit<P, 'start'> & {
      /** In place of `start`, which is ignored if it is there too. */
      starts: readonly S[];
      start?: S;
    });

/** A problem in any form whose moves make new states. */
export type CopyingProblem<S, M = S> =
  WithStarts<Problem<S, M>, S> | WithStarts<SuccessorProblem<S>, S>;

/** A problem in any form. */
export type AnyProblem<S, M = S> = CopyingProblem<S, M> | WithStarts<InPlaceProblem<S, M>, S>;

/** The problem `P`, which need not have a goal. */
export type GoalOptional<P, S> = Omit<P, 'isGoal'> & { isGoal?(state: S): boolean };

/** States and the moves between them: a {@link CopyingProblem} that need not have a goal. */
export type Graph<S, M = S> =
  | WithStarts<GoalOptional<Problem<S, M>, S>, S>
  | WithStarts<GoalOptional<SuccessorProblem<S>, S>, S>;

/** A unit-cost problem that can also be walked back from its goals. */
export interface ReversibleProblem<S, M> extends Pick<
  Problem<S, M>,
  'start' | 'moves' | 'apply' | 'key' | 'keyRange'
> {
  /** Every goal state. */
  goals: Iterable<S>;
  /** Every state from which one move leads to `state`. */
  predecessors(state: S): Iterable<S>;
}
