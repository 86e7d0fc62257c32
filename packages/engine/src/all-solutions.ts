import type { Result, Solution, Stats } from './result';

interface Solved<S, M> {
  status: 'solved';
  cost: number;
  /** How many there are, found without listing them. */
  count: bigint;
  /** The moves of each, built when they are asked for. Can be iterated again. */
  solutions: Iterable<M[]>;
  /** Every state on some cheapest path, starts and goals included, once each. */
  states: Iterable<S>;
  /** The same as `solutions`, each as a whole `Solution`, which tells its start among several. */
  paths: Iterable<Solution<M>>;
  stats: Stats;
}

/**
 * {@link Solved}, less `states` and `paths` if `Whole` is `any`. TypeScript compares two uses of one
 * alias by their arguments, and `any` fits every argument. So a variable that holds what `searchAll`
 * returned can be given an `AllSolutions`, though that does not promise those two members.
 */
type SolvedView<S, M, Whole> = {
  [
    Name in keyof Solved<S, M> as Exclude<Name, 0 extends 1 & Whole ? 'states' | 'paths' : never>
  ]: Solved<S, M>[Name];
};

/** Every cheapest solution, or why there is no such list. */
export type AllSolutions<M> =
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- See SolvedView.
  SolvedView<any, M, any> | Exclude<Result<M>, { status: 'solved' }>;

/** {@link AllSolutions}, with the states that they pass through. */
export type AllPaths<S, M> = SolvedView<S, M, true> | Exclude<Result<M>, { status: 'solved' }>;
