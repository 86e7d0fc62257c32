import type { MemoFactory } from './memo/memo';
import type { Key } from './problem';
import type { Progress, Solution } from './result';

/** The search algorithms. Each is exact. */
export type Algorithm = 'bfs' | 'dfs' | 'iddfs' | 'dijkstra' | 'astar' | 'idastar';

/** The built-in ways to remember states. */
export type MemoName = 'none' | 'path' | 'exact' | 'bounded';

/** What ends a search early, as `stopped`. */
export interface Limits {
  /** The most states to expand. */
  maxNodes?: number;
  /** The most moves in a solution. */
  maxDepth?: number;
  /** The most states to hold. Default: {@link DEFAULT_MAX_STATES}. */
  maxStates?: number;
  /** The most time to search for. Default: `Infinity`. */
  timeLimitMs?: number;
  /** An `AbortSignal`. A synchronous search polls it, so only a callback can abort one. */
  signal?: { readonly aborted: boolean };
  /** Called after the first few thousand nodes, then about every 50 ms. */
  onProgress?: (progress: Progress) => void;
}

/** A node of the search tree, as an observer sees it. */
export interface ObservedNode<S> {
  state: S;
  /** For a state that is compared by value, its text. Undefined in place without `key`. */
  key: Key | undefined;
  /** The cost of the path that reached the state. */
  cost: number;
}

/**
 * One step of a search. The start has id 0; several starts have the first ids.
 *
 * - `iteration`: `iddfs` or `idastar` begins again at the start, under a higher `bound`.
 * - `expand`: the moves of node `id` are about to be tried.
 * - `generate`: a move from `parent` made node `id`, or gave that node a cheaper path.
 * - `memoHit`: a move from `parent` led to a state that the memo had already dealt with.
 * - `prune`: a move from `parent` led to a state that a bound rules out. Its `bestCost` is
 *   `Infinity` until there is a solution.
 *
 * A node's `estimate` is its cost plus the lower bound on the rest. A `prune` always has it, and so
 * do `expand` and `generate` if the search uses a heuristic.
 */
export type SearchEvent<S, M> =
  | { type: 'iteration'; bound: number }
  | ({ type: 'expand'; id: number; estimate?: number } & ObservedNode<S>)
  | ({ type: 'generate'; id: number; parent: number; move: M; estimate?: number } & ObservedNode<S>)
  | ({
      type: 'memoHit' | 'prune';
      parent: number;
      move: M;
      estimate?: number;
      bestCost?: number;
    } & ObservedNode<S>);

/** How to search, and when to stop. */
export interface SearchOptions<S = unknown, M = unknown> extends Limits {
  /**
   * Default: `astar` with a heuristic, else `dijkstra` with costs, else `bfs`. In place: `idastar`.
   */
  algorithm?: Algorithm;
  /** Default: `exact`. {@link allowedMemos} tells which suit an algorithm. */
  memo?: MemoName | MemoFactory;
  /** A solution that you already have, taken on trust. The search looks only for cheaper ones. */
  best?: Solution<M>;
  /** Told of every step. Costs nothing when absent. */
  observer?: (event: SearchEvent<S, M>) => void;
}

/** Keeps a search over small states (short strings, a few numbers) inside Node's default heap. */
export const DEFAULT_MAX_STATES = 4_000_000;

/** Every algorithm, by name. */
export const ALGORITHMS: readonly Algorithm[] = [
  'bfs',
  'dfs',
  'iddfs',
  'dijkstra',
  'astar',
  'idastar',
];

export const MEMOS: readonly MemoName[] = ['exact', 'bounded', 'path', 'none'];

export const isDepthFirst = (algorithm: Algorithm): boolean =>
  algorithm === 'dfs' || algorithm === 'iddfs' || algorithm === 'idastar';

/** The built-in memos that make sense with `algorithm`, the default first. */
export function allowedMemos(algorithm: Algorithm): readonly MemoName[] {
  return isDepthFirst(algorithm) ? MEMOS : ['exact', 'none'];
}
