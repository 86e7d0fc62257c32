/** Every form of a problem, brought to the one that the algorithms are written for. */
import { InputError } from '../errors';
import type { SearchOptions } from '../options';
import type { StateSpace, SuccessorProblem } from '../problem';
import type { Solution } from '../result';
import { checkMembers } from './members';
import { hasUndoes, ignoredNames, keyRangeOf, startsOf } from './shared-names';
import { SuccessorRules, type Edge } from './successors';

/** A problem's functions. In place, `apply` returns nothing and `undo` is there. */
export interface Rules<S, M> extends Pick<
  StateSpace<S, M>,
  'moves' | 'isGoal' | 'key' | 'cost' | 'heuristic'
> {
  apply(state: S, move: M): S;
  undo?(state: S, move: M): void;
  /** `previous` is the state before `last`, which only the rules of `successors` need. */
  undoes?(move: M, last: M, previous: S): unknown;
}

export interface Space<S, M> {
  rules: Rules<S, M>;
  starts: readonly S[];
  /** Whether the user gave `starts`, so that a solution must say where it begins. */
  namesStart: boolean;
  keyRange: number | undefined;
}

/** Those of a problem that has `moves`. */
export const MEMBERS = [
  'start',
  'starts',
  'moves',
  'apply',
  'undo',
  'undoes',
  'isGoal',
  'key',
  'keyRange',
  'cost',
  'heuristic',
];

/**
 * The same problem in the one shape that the hot loops are compiled for. V8 can give each object
 * that is built by spreading a shape of its own, which doubles the time of an in-place search. A
 * problem with anything else for `this` to reach is left as it is.
 */
function inOneShape(problem: Record<string, unknown>): object {
  const isPlain =
    Object.getPrototypeOf(problem) === Object.prototype &&
    Reflect.ownKeys(problem).every((name) => MEMBERS.includes(name as string)) &&
    ignoredNames(problem).length === 0;
  if (!isPlain) return problem;
  const { start, starts, moves, apply, undo, undoes, isGoal, key, keyRange, cost, heuristic } =
    problem;
  return { start, starts, moves, apply, undo, undoes, isGoal, key, keyRange, cost, heuristic };
}

/** The problem's functions but for an `undoes` that is its own, which they still reach through `this`. */
function withoutUndoes<S, M>(problem: Rules<S, M>): Rules<S, M> {
  return {
    moves: problem.moves.bind(problem),
    apply: problem.apply.bind(problem),
    undo: problem.undo?.bind(problem),
    isGoal: (state) => problem.isGoal(state),
    key: problem.key?.bind(problem),
    cost: problem.cost?.bind(problem),
    heuristic: problem.heuristic?.bind(problem),
  };
}

function rulesOf(problem: object, form: 'moves' | 'successors'): object {
  if (form === 'successors') return new SuccessorRules(problem as SuccessorProblem<unknown>);
  const rules = problem as Rules<unknown, unknown>;
  if (rules.undoes !== undefined && !hasUndoes(problem)) return withoutUndoes(rules);
  return inOneShape(problem as Record<string, unknown>);
}

/** Checks a problem in any form, which must also have the `required` functions. */
export function spaceOf<S, M>(problem: object, required: readonly string[]): Space<S, M> {
  const rules = rulesOf(problem, checkMembers(problem, required)) as Rules<S, M>;
  const starts = startsOf<S>(problem);
  return {
    rules,
    starts: starts ? [...starts] : [(problem as { start: S }).start],
    namesStart: starts !== undefined,
    keyRange: keyRangeOf(problem),
  };
}

/** A move as the user knows it: under `successors`, the next state without its cost. */
export function usersMove<S, M>({ rules }: Space<S, M>, move: M): M {
  return rules instanceof SuccessorRules ? (move as Edge<M>)[0] : move;
}

export function solutionOf<S, M>(
  space: Space<S, M>,
  startIndex: number,
  moves: readonly M[],
  cost: number,
): Solution<M> {
  const solution = { cost, moves: moves.map((move) => usersMove(space, move)) };
  return space.namesStart ? { ...solution, startIndex } : solution;
}

/** The observer, told of moves as the user knows them. */
export function usersObserver<S, M>(
  space: Space<S, M>,
  observer: SearchOptions<S, M>['observer'],
): SearchOptions<S, M>['observer'] {
  if (!observer || !(space.rules instanceof SuccessorRules)) return observer;
  return (event) =>
    observer('move' in event ? { ...event, move: usersMove(space, event.move) } : event);
}

/** Throws if the moves have costs, which `user` cannot honour. */
export function refuseCosts<S, M>({ rules }: Space<S, M>, user: string): void {
  if (rules.cost === undefined) return;
  const field = rules instanceof SuccessorRules ? 'successors' : 'cost';
  const costs = field === 'cost' ? 'cost()' : 'the costs in successors()';
  throw new InputError(
    `${user} counts moves and cannot honour ${costs}; use dijkstra, astar, idastar or dfs`,
    field,
  );
}

/** Throws if the problem has one mutable state, where `user` needs many. */
export function refuseInPlace<S, M>({ rules }: Space<S, M>, user: string): void {
  if (rules.undo === undefined) return;
  throw new InputError(
    `${user} keeps many states and cannot work in place; use dfs, iddfs or idastar, or drop ` +
      'undo() and make apply() return a new state',
    'undo',
  );
}
