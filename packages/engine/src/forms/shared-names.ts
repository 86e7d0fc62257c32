/**
 * A problem may use the names `starts`, `keyRange` and `undoes` for ends of its own. Each has the
 * engine's meaning only in the engine's shape. In any other, a search ignores it and `checkProblem`
 * reports it.
 */
import { InputError } from '../errors';
import { quote } from '../solver/wording';

/** A function of one parameter cannot compare two moves. One of none may take `...moves`. */
const comparesMoves = (value: unknown): boolean =>
  typeof value === 'function' && value.length !== 1 && !(Symbol.toStringTag in value);

const SHAPES = {
  starts: { expected: 'an array of states', fits: (value: unknown) => Array.isArray(value) },
  keyRange: {
    expected: 'a whole number, 1 or more',
    fits: (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 1,
  },
  undoes: { expected: 'a function of two moves that returns true or false', fits: comparesMoves },
};

export type SharedName = keyof typeof SHAPES;

function memberInShape(problem: object, name: SharedName): unknown {
  const value: unknown = Reflect.get(problem, name);
  return SHAPES[name].fits(value) ? value : undefined;
}

/** The problem's several starts, or nothing if it has the single `start`. */
export const startsOf = <S>(problem: object & { start?: S }): readonly S[] | undefined =>
  memberInShape(problem, 'starts') as readonly S[] | undefined;

export const keyRangeOf = (problem: object): number | undefined =>
  memberInShape(problem, 'keyRange') as number | undefined;

export const hasUndoes = (problem: object): boolean =>
  memberInShape(problem, 'undoes') !== undefined;

/** The shared names that `problem` has in another shape. */
export function ignoredNames(problem: object): SharedName[] {
  return (Object.keys(SHAPES) as SharedName[]).filter(
    (name) => Reflect.get(problem, name) !== undefined && !memberInShape(problem, name),
  );
}

/** What is wrong with one of the {@link ignoredNames}. */
export function wrongShape(problem: object, name: SharedName): InputError {
  const value: unknown = Reflect.get(problem, name);
  const given = typeof value === 'function' ? 'a function of another kind' : quote(value);
  return new InputError(
    `the problem's ${name} must be ${SHAPES[name].expected}, not ${given}`,
    name,
  );
}
